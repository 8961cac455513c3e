// One lesson in the owner's list. What its player typed stands out, since that is what needs a look.
import type { JSX } from "preact";
import { entryAddress } from "../address";
import { regionalTag } from "../language";
import type { Lesson } from "../views";
import { playersLanguage, words } from "../words";

const text = words.owner;

export type Verdict = "approve" | "withdraw";
type Props = {
  lesson: Lesson;
  deckTitle: string;
  isAwaited: boolean;
  onJudge: (verdict: Verdict) => void;
  onPlayer: () => void;
};

export function Answered({ question, answer }: Lesson["answers"][number]): JSX.Element {
  return (
    <>
      <bdi>{question}</bdi> <b class={answer}>{words.answers[answer]}</b>
    </>
  );
}

export function LessonRow({ lesson, deckTitle, isAwaited, onJudge, onPlayer }: Props): JSX.Element {
  const { thing, typed, answers, player, status } = lesson;
  const judging = (verdict: Verdict, label: string, style?: string) => (
    <button
      type="button"
      class={style}
      disabled={isAwaited}
      aria-label={words.labelled(label, thing)}
      onClick={() => onJudge(verdict)}
    >
      {label}
    </button>
  );
  const given = new Date(lesson.given_at * 1000);
  return (
    <li class="lesson" aria-busy={isAwaited}>
      <div>
        <h2>
          <bdi>{thing}</bdi> {typed.includes(thing) && <mark>{text.typed}</mark>}
        </h2>
        {answers
          .filter(({ question }) => typed.includes(question))
          .map((each) => (
            <p key={each.question}>
              <Answered {...each} /> <mark>{text.typed}</mark>
            </p>
          ))}
        <p class="muted">
          {text.statuses[status]} ·{" "}
          {lesson.tree ? text.inTree(lesson.tree) : text.inDeck(deckTitle)} ·{" "}
          {given.toLocaleString(regionalTag(playersLanguage()), {
            dateStyle: "medium",
            timeStyle: "short",
          })}{" "}
          ·{" "}
          <button
            type="button"
            class="link"
            aria-label={text.onlyPlayer(player)}
            onClick={onPlayer}
          >
            {player}
          </button>
          {lesson.deck && status !== "pending" && typed.includes(thing) && (
            <>
              {" · "}
              <a href={entryAddress(lesson.deck, "thing", thing)}>{text.findInWorkshop}</a>
            </>
          )}
        </p>
        {answers.length > 0 && lesson.deck && (
          <details>
            <summary>{words.counts.answers(answers.length)}</summary>
            <ul>
              {answers.map((each) => (
                <li key={each.question}>
                  <Answered {...each} />
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
      {status === "pending" && judging("approve", text.approve, "primary")}
      {status === "live" && lesson.unapproved && judging("approve", text.approveForChildren)}
      {status === "withdrawn"
        ? judging("approve", text.restore)
        : judging("withdraw", text.withdraw)}
    </li>
  );
}
