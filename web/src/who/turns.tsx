// Turns and advice in words.
import type { JSX } from "preact";
import type { Advice, DuelView, Turn } from "../views";
import { words } from "../words";
import { voiceOf } from "./board";

const text = words.who;

export const adviceText = ({ question, chance, approximate }: Advice): string =>
  text.advice(
    question ? `“${question.text}”` : text.guessNow,
    words.percent(chance, 1),
    approximate === true,
  );

const askedIn = (turn: Turn): string => turn.question?.text ?? words.guess.isIt(turn.guess ?? "");

/** The answer to the board's question, where the turn's own is to the words as they were asked. */
const boardsAnswer = ({ answer, opposite = false }: Turn) =>
  (answer === "yes") !== opposite ? "yes" : "no";

export const turnAloud = (turn: Turn): string =>
  `${turn.typed ?? askedIn(turn)} ${words.answers[turn.typed ? turn.answer : boardsAnswer(turn)]}.`;

const Answer = ({ given }: { given: Turn["answer"] }) => (
  <b class={given}>{words.answers[given]}</b>
);

export function TurnLine({ view, turn }: { view: DuelView; turn: Turn }): JSX.Element {
  return (
    <span>
      <span class="muted">{voiceOf(view).said[turn.by]}: </span>
      {turn.typed ? (
        <>
          <bdi>{words.ask.quoted(turn.typed)}</bdi> <Answer given={turn.answer} />{" "}
          <span class="muted">
            ({askedIn(turn)} {words.answers[boardsAnswer(turn)]})
          </span>
        </>
      ) : (
        <>
          {askedIn(turn)} <Answer given={boardsAnswer(turn)} />
        </>
      )}
      {turn.question && <span class="muted"> · {text.knockedOut(turn.knocked_out)}</span>}
    </span>
  );
}
