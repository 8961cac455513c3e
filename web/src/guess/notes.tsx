// Beside the question: Hunch's leading candidates, and the answers so far.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useFetched } from "../fetched";
import type { Playing } from "../game";
import { ignoreLetters } from "../taps";
import { ALL_ANSWERS, GUESS_REPLIES } from "../ui/answers";
import type { Candidate, GuessView } from "../views";
import { percent, words } from "../words";

const text = words.guess;

export function Peek({ view }: { view: GuessView }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const path = isOpen ? `games/${view.id}/candidates` : undefined;
  const candidates = useFetched<{ candidates: Candidate[] }>(path, view.revision)?.candidates;
  return (
    <details class="card peek" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{text.peek}</summary>
      {candidates?.length === 0 && <p class="muted">{text.noHunches}</p>}
      <ol>
        {candidates?.map(({ thing, chance }) => (
          <li key={thing.name} style={{ "--share": `${Math.round(100 * chance)}%` }}>
            <span aria-hidden="true">{thing.emoji}</span>
            <span lang={view.language}>{thing.name}</span>
            <span>{percent(chance, chance < 0.1 ? 1 : 0)}</span>
          </li>
        ))}
      </ol>
    </details>
  );
}

export function History({ view, send }: Playing<GuessView>): JSX.Element {
  return (
    <section
      class="card history"
      tabIndex={view.thing ? 0 : undefined}
      aria-label={text.yourAnswers}
    >
      <h2>{text.yourAnswers}</h2>
      {view.answers.length === 0 && <p class="muted">{text.noAnswers}</p>}
      <ol reversed>
        {[...view.answers].reverse().map(({ turn, question, wording, guess, answer }) => (
          <li key={turn}>
            <span class="muted">{turn}</span>
            <span id={`asked-${turn}`} dir="auto" lang={view.language}>
              {wording ?? question ?? text.guessed(guess ?? "")}
            </span>
            {view.thing ? (
              <b class={answer}>{words.answers[answer]}</b>
            ) : (
              <select
                class={answer}
                aria-labelledby={`asked-${turn}`}
                value={answer}
                onKeyDown={ignoreLetters}
                onChange={(event) =>
                  send({ move: "change", turn, answer: event.currentTarget.value })
                }
              >
                {(guess ? GUESS_REPLIES : ALL_ANSWERS).map((choice) => (
                  <option key={choice} value={choice}>
                    {words.answers[choice]}
                  </option>
                ))}
              </select>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
