// The buttons that answer, and their keys.

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { HOME } from "../address";
import type { Playing, Send } from "../game";
import { isRepeatedKey } from "../taps";
import type { Answer, Reply, View } from "../views";
import { useAloud } from "../voice";
import { words } from "../words";
import { Icon } from "./icon";

export const YES_OR_NO: Answer[] = ["yes", "no"];
export const GUESS_REPLIES: Reply[] = ["yes", "close", "no"];
export const ALL_ANSWERS: Answer[] = ["yes", "probably", "unknown", "probably_not", "no"];

function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isTyping = (event.target as Element).closest("input, textarea, dialog");
      if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
      const action = actions[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      if (!isRepeatedKey(event)) action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

const hasPicture = (answer: Reply): answer is "yes" | "no" | "unknown" | "close" =>
  !answer.startsWith("probably");

export function Answers({
  choices,
  view,
  send,
}: Playing<View> & { choices: Reply[] }): JSX.Element {
  const isAloud = useAloud();
  const shown = isAloud ? choices.filter(hasPicture) : choices;
  const give = (answer: Reply) => () => send({ move: "answer", answer });
  useKeys(Object.fromEntries(shown.map((answer) => [words.keys[answer], give(answer)])));
  return (
    <div class={`answers of-${shown.length} ${isAloud ? "pictures" : ""}`}>
      {shown.map((answer) => (
        <button
          type="button"
          key={answer}
          class={`${answer} ${view.awaited?.answer === answer ? "awaited" : ""}`}
          aria-keyshortcuts={words.keys[answer]}
          onClick={give(answer)}
        >
          {isAloud && hasPicture(answer) && <Icon name={answer} />}
          {words.answers[answer]}
          <span aria-hidden="true">
            <kbd>{words.keys[answer]}</kbd>
          </span>
        </button>
      ))}
    </div>
  );
}

/** Beside a form it has no key, since a stray letter of the typing must not undo. */
export function Undo({
  view,
  send,
  isBesideForm,
}: Playing<View> & { isBesideForm?: boolean }): JSX.Element {
  const undo = view.can_undo ? () => send({ move: "undo" }) : undefined;
  useKeys({ [words.keys.undo]: isBesideForm ? undefined : undo });
  return (
    <button
      type="button"
      class="quiet"
      disabled={!undo}
      aria-keyshortcuts={isBesideForm ? undefined : words.keys.undo}
      onClick={undo}
    >
      <Icon name="undo" />
      {words.undo}
    </button>
  );
}

/** A child who cannot read is told of it by a Prompt that `endsGame`. */
export function PlayAgain({
  send,
  class: style = "big primary",
}: {
  send: Send;
  class?: string;
}): JSX.Element {
  const isAloud = useAloud();
  return (
    <button
      type="button"
      class={isAloud ? "again gold" : style}
      onClick={() => send({ move: "new" })}
    >
      {isAloud && <Icon name="again" />}
      {words.playAgain}
    </button>
  );
}

/** What follows the end of a game. Where there is no undo, there is no button for it. */
export function WhatNext({ view, send }: Playing<View>): JSX.Element {
  return (
    <div class="row">
      <PlayAgain send={send} />
      {view.can_undo && <Undo view={view} send={send} />}
      <a class="button quiet" href={HOME}>
        {words.allGames}
      </a>
    </div>
  );
}
