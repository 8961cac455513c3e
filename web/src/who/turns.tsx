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

export const askedIn = (turn: Turn): string =>
  turn.question?.text ?? words.guess.isIt(turn.guess ?? "");

export function TurnLine({ view, turn }: { view: DuelView; turn: Turn }): JSX.Element {
  return (
    <span>
      <span class="muted">{voiceOf(view).said[turn.by]}: </span>
      {askedIn(turn)} <b class={turn.answer}>{words.answers[turn.answer]}</b>
      {turn.question && <span class="muted"> · {text.knockedOut(turn.knocked_out)}</span>}
    </span>
  );
}
