// Naming the thing, with the deck's names offered as the player types.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { call } from "../api";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { useAttempt } from "../trouble";
import { OwnAnswer } from "../ui/answers";
import type { GuessView, Names, Thing } from "../views";
import { words } from "../words";

const text = words.guess;

const Named = ({ thing }: { thing: Thing }): JSX.Element => (
  <>
    <span aria-hidden="true">{thing.emoji}</span>
    {thing.name}
  </>
);

type SlipProps = { meant: Thing; typed: string; onTake: () => void; onKeep: () => void };

/** Takes the place of the form's button, so that a likely slip is never taught unseen. */
function Slip({ meant, typed, onTake, onKeep }: SlipProps): JSX.Element {
  const offer = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => offer.current?.focus(), []);
  return (
    <fieldset class="choice slip">
      <legend>{text.didYouMean}</legend>
      <button type="button" class="big primary" ref={offer} onClick={onTake}>
        <Named thing={meant} />
      </button>
      <button type="button" onClick={onKeep}>
        {text.keepName(typed)}
      </button>
    </fieldset>
  );
}

export function Teach({ view, send }: Playing<GuessView>): JSX.Element {
  const attempt = useAttempt();
  const [name, setName] = useState("");
  const [question, setQuestion] = useState("");
  const [slip, setSlip] = useState<{ meant: Thing; keep: () => void }>();
  const typed = name.trim();
  const path = `games/${view.id}/names?typed=${encodeURIComponent(typed)}`;
  const fetched = useFetched<Names>(typed ? path : undefined);
  const names = typed && !slip ? fetched : undefined;
  const isTypo = names?.near_miss && names.completions.length === 0;
  const offered = isTypo && names.near_miss ? [names.near_miss] : (names?.completions ?? []);
  const rival = view.guess ?? view.wrong_guess;
  const asksQuestion = rival && typed && !fetched?.known && view.learning;

  const rename = (next: string) => {
    setName(next);
    setSlip(undefined);
  };

  // The offers on the screen may be for an earlier letter, so the whole name is looked up again.
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const answer = new FormData(event.currentTarget).get("answer");
    const keep = () => send({ move: "reveal", name, ...(answer ? { question, answer } : {}) });
    attempt(async () => {
      const meant = (await call<Names>("GET", path)).near_miss;
      if (meant) setSlip({ meant, keep });
      else keep();
    });
  };

  return (
    <form class="teach" onSubmit={submit}>
      <label>
        {text.whatWasIt}
        <input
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
          {text.ownQuestion(rival.text)}
          <input
            autocomplete="off"
            maxLength={200}
            value={question}
            onInput={(event) => {
              setQuestion(event.currentTarget.value);
              setSlip(undefined);
            }}
          />
        </label>
      )}
      {asksQuestion && question.trim() && <OwnAnswer name={typed} />}
      {slip ? (
        <Slip
          meant={slip.meant}
          typed={typed}
          onTake={() => send({ move: "reveal", name: slip.meant.name })}
          onKeep={slip.keep}
        />
      ) : (
        <button type="submit" class="big primary">
          {text.teach}
        </button>
      )}
    </form>
  );
}
