// The Guess Who scoreboard, from which the owner can remove a score.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Refusal } from "../api";
import { complain } from "../connection";
import { useFetched } from "../fetched";
import { post, useLane } from "../outbox";
import { Confirm } from "../ui/confirm";
import type { Score } from "../views";
import { words } from "../words";

const text = words.owner;

const pathOf = ({ id, player }: Score): string => `scores?id=${encodeURIComponent(id ?? player)}`;

export function Scores(): JSX.Element {
  const [changes, setChanges] = useState(0);
  const [doomed, setDoomed] = useState<Score>();
  const removals = useLane("scores", (_, outcome) =>
    outcome instanceof Refusal ? complain(outcome.message) : setChanges((before) => before + 1),
  );
  const scores = useFetched<{ scores: Score[] }>("scores", changes)?.scores;
  return (
    <main class="stacked">
      <section class="card">
        <h1>{text.scores}</h1>
        {scores?.length === 0 && <p class="muted">{text.noScores}</p>}
        <ul>
          {scores?.map((score) => (
            <li
              class="lesson"
              key={pathOf(score)}
              aria-busy={removals.some(({ path }) => path === pathOf(score))}
            >
              <div>
                <h2>
                  <bdi>{score.player}</bdi>
                </h2>
                <p class="muted">
                  {text.score(words.counts.points(score.points), score.won, score.lost)}
                </p>
              </div>
              <button
                type="button"
                aria-label={words.labelled(text.remove, score.player)}
                onClick={() => setDoomed(score)}
              >
                {text.remove}
              </button>
            </li>
          ))}
        </ul>
      </section>
      {doomed && (
        <Confirm
          title={text.sureToRemove(words.counts.points(doomed.points), doomed.player)}
          action={text.remove}
          onAgree={() => post({ lane: "scores", method: "DELETE", path: pathOf(doomed) })}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </main>
  );
}
