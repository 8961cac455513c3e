// What players have asked and Hunch has not understood.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { deckPath, Refusal } from "../api";
import { complain } from "../connection";
import { post, useLane } from "../outbox";
import { Confirm } from "../ui/confirm";
import type { Report } from "../views";
import { words } from "../words";

const text = words.report;

type Props = { report: Report; onChange: () => void };

export function Unheard({ report: { deck, unheard }, onChange }: Props): JSX.Element {
  const path = `${deckPath(deck)}/unheard`;
  const [isClearing, setClearing] = useState(false);
  useLane(path, (_, outcome) =>
    outcome instanceof Refusal ? complain(outcome.message) : onChange(),
  );
  return (
    <section class="card unheard">
      <h2>{text.unheard}</h2>
      <p class="muted">{unheard.length > 0 ? text.unheardHint : text.noneUnheard}</p>
      {unheard.length > 0 && (
        <>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the list scrolls, which a keyboard must be able to do. */}
          <ol tabIndex={0} aria-label={text.unheard}>
            {unheard.map((row) => (
              <li key={row.text}>
                <bdi>{row.text}</bdi>
                <span>{text.times(row.asked)}</span>
              </li>
            ))}
          </ol>
          <div class="actions">
            <button type="button" onClick={() => setClearing(true)}>
              {text.clearList}
            </button>
          </div>
        </>
      )}
      {isClearing && (
        <Confirm
          title={text.sureToClear}
          action={text.clear}
          onAgree={() => post({ lane: path, method: "DELETE", path })}
          onClose={() => setClearing(false)}
        />
      )}
    </section>
  );
}
