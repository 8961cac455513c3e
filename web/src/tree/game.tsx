// The tree game, beside its drawing.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { treePath } from "../api";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { Answers, OwnAnswer, PlayAgain, Undo, YES_OR_NO } from "../ui/answers";
import { Orb } from "../ui/orb";
import { Prompt } from "../ui/prompt";
import type { TreeNode, TreeView } from "../views";
import { words } from "../words";
import { Drawing } from "./drawing";
import { Shape } from "./layout";

const text = words.tree;

function Teach({ view, send }: Playing<TreeView>): JSX.Element {
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    send({ move: "teach", ...Object.fromEntries(new FormData(event.currentTarget)) });
  };
  return (
    <form class="teach" onSubmit={submit}>
      <label>
        {text.name}
        <input name="name" required autocomplete="off" autocapitalize="none" maxLength={200} />
      </label>
      <label>
        {text.question(view.guess?.name ?? "")}
        <input name="question" required autocomplete="off" maxLength={200} />
      </label>
      <OwnAnswer name="" />
      <button type="submit" class="big primary">
        {text.teach}
      </button>
    </form>
  );
}

function promptOf(view: TreeView): string {
  if (view.lesson && !view.learning) return words.guess.notLearned(view.lesson.name);
  if (view.lesson) return (view.pending ? text.pending : text.taught)(view.lesson.name);
  if (view.state === "won") return text.won;
  if (view.state === "stumped") return text.lost;
  return view.guess?.prompt ?? (view.question?.text || text.empty);
}

export function TreeGame({ view, send }: Playing<TreeView>): JSX.Element {
  // The tree is fetched again for a new round, for a guess and after a lesson, not for each question.
  const stage = view.path === "" ? view.revision : view.state;
  const path = treePath(view.tree) + (view.children ? "?children=true" : "");
  const nodes = useFetched<{ nodes: TreeNode[] }>(path, stage)?.nodes;
  const shape = useMemo(() => nodes && new Shape(nodes), [nodes]);
  const isAsking = view.state === "question" || view.state === "guess";
  const isOver = view.state === "won" || view.state === "taught";
  const opening = view.tree === "animal" ? text.thinkAnimal : text.think;
  return (
    <main class="tree">
      <section class="stage">
        {isAsking && <p class="status">{view.turn === 1 ? opening : text.step(view.turn)}</p>}
        {view.state !== "stumped" && (
          <Orb level={view.guess ? 1 : 0.3} mood={isOver ? "happy" : "thinking"} />
        )}
        <Prompt text={promptOf(view)} />
        {isAsking && <Answers choices={YES_OR_NO} send={send} />}
        {view.state === "stumped" && <Teach view={view} send={send} />}
        {isOver ? <PlayAgain send={send} /> : <Undo isAllowed={view.can_undo} send={send} />}
      </section>
      {shape ? <Drawing shape={shape} view={view} /> : <div class="drawing card" />}
    </main>
  );
}
