// Naming the thing, with the deck's names offered as the player types.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import { attempt } from "../connection";
import { Mixed, thingInSentence, useDeckLanguage } from "../deck-text";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { OwnAnswer, useFocus, useLessonDraft } from "../ui/lesson";
import type { GuessView, Names, Thing } from "../views";
import { words } from "../words";

const text = words.guess;

const Named = ({ thing }: { thing: Thing }): JSX.Element => (
  <>
    <span aria-hidden="true">{thing.emoji}</span>
    <span lang={useDeckLanguage()}>{thing.name}</span>
  </>
);

/** What a typed name could mean: the thing that it is a slip for, or several that share it. */
type Doubt = { things: Thing[]; keep?: () => void };
type DoubtProps = Doubt & { typed: string; onTake: (thing: Thing) => void };

/** Takes the place of the form's button, so that a doubtful name is never taught unseen. */
function Choice({ things, keep, typed, onTake }: DoubtProps): JSX.Element {
  const language = useDeckLanguage();
  const offers = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => offers.current?.querySelector("button")?.focus(), []);
  return (
    <fieldset class="choice slip" ref={offers}>
      <legend>{keep ? text.didYouMean : text.whichOne}</legend>
      {things.map((thing) => (
        <button type="button" class="primary" key={thing.name} onClick={() => onTake(thing)}>
          <Named thing={thing} />
          {thing.description && <small lang={language}>{thing.description}</small>}
        </button>
      ))}
      {keep ? (
        <button type="button" onClick={keep}>
          {text.keepName(typed)}
        </button>
      ) : (
        <p class="muted">{text.noneOfThem}</p>
      )}
    </fieldset>
  );
}

export function Teach({ view, send }: Playing<GuessView>): JSX.Element {
  const [{ name, question, answer }, setTyped] = useLessonDraft(view);
  const [doubt, setDoubt] = useState<Doubt>();
  const submissions = useRef(0);
  const typed = name.trim();
  const path = `games/${view.id}/names?typed=${encodeURIComponent(typed)}`;
  const fetched = useFetched<Names>(typed ? path : undefined);
  const names = typed && !doubt ? fetched : undefined;
  const isTypo = names?.near_miss && names.completions.length === 0;
  const offered = isTypo && names.near_miss ? [names.near_miss] : (names?.completions ?? []);
  const rival = view.guess ?? view.wrong_guess;
  const asksQuestion = typed && !fetched?.known && view.learning;

  // A look-up that comes back late, as after a lost connection, must not teach what has since been retyped or left.
  useLayoutEffect(() => () => void submissions.current++, [name, question]);

  const rename = (next: string) => {
    setTyped({ name: next });
    setDoubt(undefined);
  };

  // The offers on the screen may be for an earlier letter, so the whole name is looked up again.
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const own = asksQuestion && question.trim() ? { question, answer } : {};
    const keep = () => send({ move: "reveal", name, ...own });
    const submission = ++submissions.current;
    attempt(async () => {
      const { namesakes, near_miss } = await call<Names>("GET", path);
      if (submission !== submissions.current) return;
      if (namesakes) setDoubt({ things: namesakes });
      else if (near_miss) setDoubt({ things: [near_miss], keep });
      else keep();
    });
  };

  return (
    <form class="teach" onSubmit={submit}>
      <label>
        {text.whatWasIt}
        <input
          lang={view.language}
          ref={useFocus()}
          required
          autocomplete="off"
          autocapitalize="none"
          maxLength={200}
          value={name}
          onInput={(event) => rename(event.currentTarget.value)}
        />
      </label>
      <div class="offers" aria-live="polite">
        {offered.length > 0 && (
          <span class="muted">{isTypo ? text.didYouMean : text.suggestions}</span>
        )}
        {offered.map((thing) => (
          <button
            type="button"
            key={thing.name}
            aria-pressed={thing.name === names?.known?.name}
            onClick={() => rename(thing.name)}
          >
            <Named thing={thing} />
          </button>
        ))}
      </div>
      {asksQuestion && (
        <label>
          {rival ? (
            <Mixed text={text.ownQuestion(thingInSentence(view.language, rival))} />
          ) : (
            text.ownQuestionAlone
          )}
          <input
            lang={view.language}
            autocomplete="off"
            maxLength={200}
            value={question}
            onInput={(event) => {
              setTyped({ question: event.currentTarget.value });
              setDoubt(undefined);
            }}
          />
        </label>
      )}
      {asksQuestion && question.trim() && (
        <OwnAnswer name={typed} value={answer} onChange={(given) => setTyped({ answer: given })} />
      )}
      {doubt ? (
        <Choice
          {...doubt}
          typed={typed}
          onTake={({ name }) => send({ move: "reveal", name, exact: true })}
        />
      ) : (
        <button type="submit" class="big primary">
          {text.teach}
        </button>
      )}
    </form>
  );
}
