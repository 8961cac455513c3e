// One lesson in the owner's list. What its player typed stands out, since that is what needs a look.
import type { JSX } from "preact";
import { entryAddress } from "../address";
import { regionalTag } from "../language";
import type { Glossary, Lesson } from "../views";
import { playersLanguage, words } from "../words";
import { glossed } from "./glossary";

const text = words.owner;

export type Verdict = "approve" | "withdraw" | "restore";
type Props = {
  lesson: Lesson;
  deckTitle: string;
  isAwaited: boolean;
  onJudge: (verdict: Verdict) => void;
  onPlayer: () => void;
};

export const nameOfPlayer = (player: string): string =>
  player === "owner" ? text.theOwner : player;

type AnsweredProps = Lesson["answers"][number] & { glossary?: Glossary };

export function Answered({ question, answer, glossary }: AnsweredProps): JSX.Element {
  return (
    <>
      <bdi>{glossed(question, glossary)}</bdi> <b class={answer}>{words.answers[answer]}</b>
    </>
  );
}

export function LessonRow({ lesson, deckTitle, isAwaited, onJudge, onPlayer }: Props): JSX.Element {
  const { thing, typed, answers, player, status, glossary } = lesson;
  const name = glossed(thing, glossary);
  const giver = nameOfPlayer(player);
  const judging = (verdict: Verdict, label: string, style?: string) => (
    <button
      type="button"
      class={style}
      disabled={isAwaited}
      aria-label={words.labelled(label, name)}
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
          <bdi>{name}</bdi> {typed.includes(thing) && <mark>{text.typed}</mark>}
        </h2>
        {answers
          .filter(({ question }) => typed.includes(question))
          .map((each) => (
            <p key={each.question}>
              <Answered {...each} glossary={glossary} /> <mark>{text.typed}</mark>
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
          <button type="button" class="link" aria-label={text.onlyPlayer(giver)} onClick={onPlayer}>
            {giver}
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
                  <Answered {...each} glossary={glossary} />
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
      {status === "pending" && judging("approve", text.approve, "primary")}
      {status === "live" && lesson.unapproved && judging("approve", text.approveForChildren)}
      {status === "withdrawn"
        ? judging("restore", text.restore)
        : judging("withdraw", text.withdraw)}
    </li>
  );
}
