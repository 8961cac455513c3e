// The questions so far with their answers, and at the end what each of them achieved.
import type { JSX } from "preact";
import { Mixed, ofDeck } from "../deck-text";
import type { AskReply, AskReview, AskView } from "../views";
import { words } from "../words";

const text = words.ask;

/** The answer is to the words as they were asked, so a question that says the reverse is marked. */
export function takenFor({ typed = "", question = "", wording, opposite, hint }: AskReply): string {
  const asked =
    opposite && wording === undefined
      ? text.opposite(ofDeck(typed), ofDeck(question))
      : ofDeck(wording ?? question);
  return hint ? text.hinted(asked) : asked;
}

export function answerText({ answer }: AskReply): string {
  if (answer === "not_understood") return text.why.words;
  return answer === "maybe" ? text.sometimes : words.answers[answer];
}

type ReviewedProps = { entry: AskReview; things: number };

/** The bar is logarithmic, so that each halving shortens it alike. */
function Reviewed({ entry: { left, better }, things }: ReviewedProps): JSX.Element {
  const share = Math.log(left + 1) / Math.log(things + 1);
  return (
    <>
      <span class="left" style={{ "--share": `${100 * share}%` }}>
        {text.left(left)}
      </span>
      {better && (
        <small class="better">
          <Mixed text={text.better(ofDeck(better.question), better.left)} />
        </small>
      )}
    </>
  );
}

export function Turns({ view }: { view: AskView }): JSX.Element {
  const { answers, review, things = 0 } = view;
  const title = review ? text.review : text.yourQuestions;
  return (
    <section class="card history" tabIndex={answers.length > 0 ? 0 : undefined} aria-label={title}>
      <h2>{title}</h2>
      {review && <p class="muted">{text.things(things)}</p>}
      {!review && answers.length === 0 && <p class="muted">{text.noQuestions}</p>}
      <ol reversed={!review}>
        {(review ? answers : [...answers].reverse()).map((turn) => {
          const entry = review?.[turn.turn - 1];
          return (
            <li key={turn.turn}>
              <span class="muted">{turn.turn}</span>
              <span dir="auto">
                <Mixed text={takenFor(turn)} />
              </span>
              <b class={turn.answer}>{answerText(turn)}</b>
              {entry && <Reviewed entry={entry} things={things} />}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
