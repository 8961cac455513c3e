// Turns and advice in words.
import type { JSX } from "preact";
import { Mixed, ofDeck } from "../deck-text";
import type { Advice, DuelView, Turn } from "../views";
import { percent, words } from "../words";

const text = words.who;

export function adviceText({ question, chance, approximate }: Advice): string {
  const move = question ? words.ask.quoted(ofDeck(question.text)) : text.guessNow;
  return text.advice(move, approximate ? text.about(percent(chance, 1)) : percent(chance, 1));
}

const askedIn = ({ question, guess = "" }: Turn): string =>
  question ? ofDeck(question.text) : words.guess.isIt(ofDeck(guess));

/** The answer to the board's question, where the turn's own is to the words as they were asked. */
const boardsAnswer = ({ answer, opposite = false }: Turn) =>
  (answer === "yes") !== opposite ? "yes" : "no";

export const turnAloud = (turn: Turn): string =>
  `${turn.typed ? ofDeck(turn.typed) : askedIn(turn)} ${words.answers[turn.typed ? turn.answer : boardsAnswer(turn)]}.`;

const Answer = ({ given }: { given: Turn["answer"] }) => (
  <b class={given}>{words.answers[given]}</b>
);

export function TurnLine({ view, turn }: { view: DuelView; turn: Turn }): JSX.Element {
  const isFriends = turn.by === "opponent" && view.game !== "who";
  return (
    <span>
      <span class="muted">
        {words.labelled(isFriends ? words.friends.friend : words.said[turn.by], "")}
      </span>
      {turn.typed ? (
        <>
          <bdi lang={view.language}>{words.ask.quoted(turn.typed)}</bdi>{" "}
          <Answer given={turn.answer} />{" "}
          <span class="muted">
            (<Mixed text={askedIn(turn)} /> {words.answers[boardsAnswer(turn)]})
          </span>
        </>
      ) : (
        <>
          <Mixed text={askedIn(turn)} /> <Answer given={boardsAnswer(turn)} />
        </>
      )}
      {turn.question && <span class="muted"> · {text.knockedOut(turn.knocked_out)}</span>}
    </span>
  );
}
