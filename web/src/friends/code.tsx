// Guess Who with a code: each of the two plays on their own device, and nothing passes between them.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { codeAddress, HOME } from "../address";
import { type Playing, type Send, start } from "../game";
import { remember } from "../memory";
import { Option, Panel } from "../ui/panel";
import { Prompt } from "../ui/prompt";
import type { CodeView } from "../views";
import { Secrets } from "../who/board";
import { words } from "../words";
import { Talk } from "./talk";

const text = words.code;

const SIDES = ["sun", "moon"] as const;
const PICTURES = { sun: "☀️", moon: "🌙" };

/** Digits need no spelling, in any language. */
const makeUpCode = (): string => String(1000 + Math.floor(Math.random() * 9000));

/** The field starts empty, since two who each kept a code of their own would not meet. */
export function ChooseCode({ deck }: { deck: string }): JSX.Element {
  const [code, setCode] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const begin = (side: string) => {
    if (field.current?.reportValidity()) start({ game: "code", deck, code, side });
  };
  return (
    <Panel>
      <Prompt text={text.typeIt} />
      <div class="adder code">
        <label>
          <span class="unseen">{text.label}</span>
          <input
            ref={field}
            required
            pattern=".*\S.*"
            maxLength={24}
            autocomplete="off"
            autocapitalize="off"
            autocorrect="off"
            spellcheck={false}
            placeholder={text.label}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <button type="button" onClick={() => setCode(makeUpCode())}>
          {text.makeUp}
        </button>
      </div>
      <p>{text.chooseSides}</p>
      <div class="sides">
        {SIDES.map((side) => (
          <button key={side} type="button" class={`side ${side}`} onClick={() => begin(side)}>
            <span aria-hidden="true">{PICTURES[side]}</span>
            {text.iAm[side]}
          </button>
        ))}
      </div>
    </Panel>
  );
}

/** It shows no secret, so the two can hold their screens side by side. */
function Compare({ view, send }: Playing<CodeView>): JSX.Element {
  return (
    <Panel>
      <Prompt text={text.compare} />
      <p class="muted">{text.round(view.code, view.round)}</p>
      <p class="signs">{view.signs.join(" ")}</p>
      <p class={`side ${view.side}`}>
        <span aria-hidden="true">{PICTURES[view.side]}</span>
        {text.iAm[view.side]}
      </p>
      <p>{text.check}</p>
      <div class="row">
        <button type="button" class="big primary" onClick={() => send({ move: "start" })}>
          {text.agree}
        </button>
        <a class="button quiet" href={codeAddress(view.deck)}>
          {text.differ}
        </a>
      </div>
      <details>
        <summary>{text.differing}</summary>
        <p class="muted">{text.whyDiffering}</p>
      </details>
    </Panel>
  );
}

function Round({ view, send, score }: Playing<CodeView> & { score: string }): JSX.Element {
  const [isTold, setTold] = useState(false);
  if (!isTold)
    return (
      <Talk view={view} send={send} score={score}>
        <button type="button" onClick={() => setTold(true)}>
          {text.friendGuessed}
        </button>
      </Talk>
    );
  return (
    <Panel>
      <Prompt text={text.wasRight} />
      <Option {...text.right} onChoose={() => send({ move: "guessed", right: true })} />
      <Option {...text.wrong} onChoose={() => send({ move: "guessed", right: false })} />
      <button type="button" class="quiet" onClick={() => setTold(false)}>
        {words.guess.goBack}
      </button>
    </Panel>
  );
}

function Ending({ view, send, score }: Playing<CodeView> & { score: string }): JSX.Element {
  const guess = view.ending?.guess;
  return (
    <Panel>
      <Prompt text={view.state === "won" ? words.who.won : words.friends.lost} />
      <Secrets view={view} />
      {guess && <p>{words.friends.guessed.you(guess)}</p>}
      {guess && <p class="advice">{text.tellFriend}</p>}
      <p class="score">{score}</p>
      <div class="row">
        <button type="button" class="big primary" onClick={() => send({ move: "new" })}>
          {text.nextRound}
        </button>
        <a class="button quiet" href={HOME} onClick={() => remember("code", undefined)}>
          {words.allGames}
        </a>
      </div>
    </Panel>
  );
}

export function CodeGame({ view, send }: Playing<CodeView>): JSX.Element {
  // Typing the code again would start at the first round, while the friend is at a later one.
  const hasBegun = view.round > 1 || view.state !== "compare";
  useLayoutEffect(() => {
    if (hasBegun) remember("code", view.id);
  }, [view.id, hasBegun]);
  const sendInRound: Send = (move) => send({ ...move, round: view.round });
  const score = words.friends.series(view.wins.you, view.wins.opponent);
  if (view.state === "compare") return <Compare view={view} send={sendInRound} />;
  if (view.ending) return <Ending view={view} send={sendInRound} score={score} />;
  return <Round view={view} send={sendInRound} score={`${PICTURES[view.side]} ${score}`} />;
}
