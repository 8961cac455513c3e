// The players whose lessons are doubted or ignored, and the buttons that withdraw them.
import type { JSX } from "preact";
import { Refusal } from "../api";
import { complain } from "../connection";
import { useDraft } from "../draft";
import { post, useLane } from "../outbox";
import type { Dissenter, Glossary, Report } from "../views";
import { words } from "../words";
import { glossed } from "./glossary";
import { Answered } from "./lesson";
import { record, shareOf } from "./report-words";

const text = words.report;

type Withdrawal = { players: number; ids: string[] };

const playersIn = (entries: Dissenter[]): number =>
  entries.reduce((sum, { players }) => sum + players.length, 0);

const without = (all: Withdrawal[], ids: string[]): Withdrawal[] =>
  all.filter((each) => each.ids.join() !== ids.join());

type RowProps = { entry: Dissenter; glossary?: Glossary; isBusy: boolean; onWithdraw: () => void };

function Row({ entry, glossary, isBusy, onWithdraw }: RowProps): JSX.Element {
  const { players, example } = entry;
  const isCrowd = players.length > 1;
  const name = isCrowd ? text.crowd(text.players(players.length)) : (players[0] ?? "");
  return (
    <li class="lesson" aria-busy={isBusy}>
      <div>
        <h3>
          <bdi>{name}</bdi> <mark>{text.standings[entry.standing]}</mark>
        </h3>
        <p>{record(entry)}</p>
        {example && (
          <p class="muted">
            <bdi>{text.example(glossed(example.thing, glossary))}</bdi>{" "}
            <Answered {...example} glossary={glossary} />
          </p>
        )}
        {isCrowd && (
          <>
            <p class="muted">
              {text.crowdHint}
              {entry.trusted_neighbours > 0 && ` ${text.spared(entry.trusted_neighbours)}`}
            </p>
            <details>
              <summary>{text.names}</summary>
              <p>{players.join(", ")}</p>
            </details>
          </>
        )}
      </div>
      <button
        type="button"
        disabled={isBusy}
        aria-label={words.labelled(text.withdraw, name)}
        onClick={onWithdraw}
      >
        {text.withdraw}
      </button>
    </li>
  );
}

type Props = { report: Report; onChange: () => void };

export function Dissent({ report, onChange }: Props): JSX.Element {
  const { deck, dissenters, others } = report;
  // Kept in the browser, so that Undo outlasts a reload.
  const [done, setDone] = useDraft<Withdrawal[]>(`withdrawals.${deck}`, deck, []);
  const letters = useLane<{ ids: string[] }, unknown>("report", ({ path, body }, outcome) => {
    const isRefused = outcome instanceof Refusal;
    if (isRefused) complain(outcome.message);
    else onChange();
    // A withdrawal is noted when it is sent, and forgotten if it is refused or has been undone.
    if (isRefused === (path === "lessons/withdraw")) setDone(without(done, body?.ids ?? []));
  });
  const isBusy = letters.length > 0;
  // Lessons that are listed again were restored in some other way.
  const listed = new Set(dissenters.flatMap(({ lessons }) => lessons));
  const latest = done.filter(({ ids }) => !ids.every((id) => listed.has(id))).pop();
  // By id, so that exactly what was shown goes, and exactly that comes back.
  const send = (verdict: string, ids: string[]) =>
    post({ lane: "report", method: "POST", path: `lessons/${verdict}`, body: { deck, ids } });
  const withdraw = (entries: Dissenter[]) => {
    const ids = entries.flatMap(({ lessons }) => lessons);
    send("withdraw", ids);
    setDone([...without(done, ids), { players: playersIn(entries), ids }]);
  };
  return (
    <section class="card">
      <h2>{text.dissent}</h2>
      <div role="status">
        {latest && (
          <p class="advice actions">
            {text.withdrawn(words.counts.lessons(latest.ids.length), text.players(latest.players))}
            <button type="button" disabled={isBusy} onClick={() => send("restore", latest.ids)}>
              {text.undo}
            </button>
          </p>
        )}
      </div>
      <p class="muted">
        {dissenters.length === 0
          ? text.noDissent
          : `${others.compared > 0 ? text.usual(shareOf(others.against, others.compared)) : ""} ${text.alreadyWeighed}`}
      </p>
      {dissenters.length > 1 && (
        <div class="actions">
          <button
            type="button"
            class="primary"
            disabled={isBusy}
            onClick={() => withdraw(dissenters)}
          >
            {text.withdrawAll(playersIn(dissenters))}
          </button>
        </div>
      )}
      <ul>
        {dissenters.map((entry) => (
          <Row
            key={entry.players[0]}
            entry={entry}
            glossary={report.glossary}
            isBusy={isBusy}
            onWithdraw={() => withdraw([entry])}
          />
        ))}
      </ul>
      {report.more_dissenters > 0 && <p class="muted">{text.more(report.more_dissenters)}</p>}
    </section>
  );
}
