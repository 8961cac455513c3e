// The buttons that answer, and their keys.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Send } from "../game";
import type { Answer, Reply } from "../views";
import { useAloud } from "../voice";
import { words } from "../words";
import { Icon } from "./icon";

export const YES_OR_NO: Answer[] = ["yes", "no"];
export const GUESS_REPLIES: Reply[] = ["yes", "close", "no"];
export const ALL_ANSWERS: Answer[] = ["yes", "probably", "unknown", "probably_not", "no"];

function useKeys(actions: Record<string, (() => void) | undefined>): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const isTyping = (event.target as Element).closest("input, select, textarea, dialog");
      if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const action = actions[event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}

const hasPicture = (answer: Reply): answer is "yes" | "no" | "unknown" | "close" =>
  !answer.startsWith("probably");

export function Answers({ choices, send }: { choices: Reply[]; send: Send }): JSX.Element {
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
          class={answer}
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

export function Undo({ isAllowed, send }: { isAllowed: boolean; send: Send }): JSX.Element {
  const undo = isAllowed ? () => send({ move: "undo" }) : undefined;
  useKeys({ [words.keys.undo]: undo });
  return (
    <button
      type="button"
      class="quiet"
      disabled={!undo}
      aria-keyshortcuts={words.keys.undo}
      onClick={undo}
    >
      <Icon name="undo" />
      {words.undo}
    </button>
  );
}

export function PlayAgain({ send }: { send: Send }): JSX.Element {
  return (
    <div class="row">
      <button type="button" class="big primary" onClick={() => send({ move: "new" })}>
        {words.playAgain}
      </button>
      <a class="button quiet" href="./">
        {words.allGames}
      </a>
    </div>
  );
}

/** The answer that goes with a player's own question, as a form's field named "answer". */
export function OwnAnswer({ name }: { name: string }): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{words.guess.ownAnswer(name)}</legend>
      {YES_OR_NO.map((answer) => (
        <label key={answer}>
          <input type="radio" name="answer" value={answer} required />
          {words.answers[answer]}
        </label>
      ))}
    </fieldset>
  );
}
