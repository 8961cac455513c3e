// Naming the thing, with the deck's names offered as the player types.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { OwnAnswer } from "../ui/answers";
import type { GuessView, Names } from "../views";
import { words } from "../words";

const text = words.guess;

export function Teach({ view, send }: Playing<GuessView>): JSX.Element {
  const [name, setName] = useState("");
  const [question, setQuestion] = useState("");
  const typed = name.trim();
  const path = typed ? `games/${view.id}/names?typed=${encodeURIComponent(typed)}` : undefined;
  const fetched = useFetched<Names>(path);
  const names = typed ? fetched : undefined;
  const isTypo = names?.near_miss && names.completions.length === 0;
  const offered = isTypo && names.near_miss ? [names.near_miss] : (names?.completions ?? []);
  const rival = view.guess ?? view.wrong_guess;
  const asksQuestion = rival && typed && !names?.known && view.learning;

  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const answer = new FormData(event.currentTarget).get("answer");
    send({ move: "reveal", name, ...(answer ? { question, answer } : {}) });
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
          onInput={(event) => setName(event.currentTarget.value)}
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
            onClick={() => setName(thing.name)}
          >
            <span aria-hidden="true">{thing.emoji}</span>
            {thing.name}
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
            onInput={(event) => setQuestion(event.currentTarget.value)}
          />
        </label>
      )}
      {asksQuestion && question.trim() && <OwnAnswer name={typed} />}
      <button type="submit" class="big primary">
        {text.teach}
      </button>
    </form>
  );
}
