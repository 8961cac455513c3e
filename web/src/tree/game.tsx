// The tree game, beside its drawing.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { treePath } from "../api";
import { ofDeck } from "../deck-text";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { Answers, PlayAgain, Undo, WhatNext, YES_OR_NO } from "../ui/answers";
import { Orb } from "../ui/orb";
import { Prompt } from "../ui/prompt";
import type { TreeNode, TreeView } from "../views";
import { useAloud } from "../voice";
import { words } from "../words";
import { Drawing } from "./drawing";
import { Shape } from "./layout";
import { isStarter } from "./starter";
import { Teach } from "./teach";

const text = words.tree;

function promptOf(view: TreeView): string {
  if (view.lesson && !view.learning) return words.guess.notLearned(view.lesson.name);
  if (view.lesson) return (view.pending ? text.pending : text.taught)(view.lesson.name);
  if (view.state === "won") return text.won;
  if (view.state === "stumped") return text.lost;
  const asked = view.guess?.prompt ?? view.question?.text;
  return asked ? ofDeck(asked) : text.empty;
}

export function TreeGame({ view, send }: Playing<TreeView>): JSX.Element {
  // The tree is fetched again for a new round, for a guess and after a lesson, not for each question.
  const stage = view.path === "" ? view.revision : view.state;
  const path = treePath(view.tree) + (view.children ? "?children=true" : "");
  const nodes = useFetched<{ nodes: TreeNode[] }>(path, stage)?.nodes;
  const shape = useMemo(() => nodes && new Shape(nodes), [nodes]);
  const isAsking = view.state === "question" || view.state === "guess";
  const isOver = view.state === "won" || view.state === "taught";
  const isStumped = view.state === "stumped";
  const isAloud = useAloud();
  const opening = isStarter(view.tree, view.starter) ? text.thinkAnimal : text.think;
  return (
    <main class="tree">
      <section class="stage">
        {isAsking && <p class="status">{view.turn === 1 ? opening : text.step(view.turn)}</p>}
        {!isStumped && <Orb level={view.guess ? 1 : 0.3} mood={isOver ? "happy" : "thinking"} />}
        <Prompt
          text={promptOf(view)}
          lead={isAsking && view.turn === 1 ? opening : undefined}
          endsGame={!isAsking}
        />
        {isAsking && <Answers choices={YES_OR_NO} view={view} send={send} />}
        {isStumped && isAloud && <PlayAgain send={send} />}
        {isStumped && <Teach view={view} send={send} />}
        {isOver ? (
          <WhatNext view={view} send={send} />
        ) : (
          <div class="row">
            <Undo view={view} send={send} isBesideForm={isStumped} />
            {isStumped && !isAloud && <PlayAgain send={send} class="" />}
          </div>
        )}
      </section>
      {shape ? <Drawing shape={shape} view={view} /> : <div class="drawing card" />}
    </main>
  );
}
