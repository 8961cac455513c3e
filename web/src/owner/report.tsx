// How a deck is doing: its wins over time, what is missed or hard, and who disagrees.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { entryAddress, playAddress, reportAddress, workshopAddress } from "../address";
import { deckPath, Refusal } from "../api";
import { useFetched, useOutcome } from "../fetched";
import { Waiting } from "../ui/waiting";
import type { Deck, Report } from "../views";
import { words } from "../words";
import { Dissent } from "./dissent";
import { glossed } from "./glossary";
import { Plot } from "./plot";
import { headline, leftOut, trend } from "./report-words";
import { Unheard } from "./unheard";

const text = words.report;

type RankingProps = {
  title: string;
  hint: string;
  none: string;
  rows: { name: string; href: string; part: number; whole: number }[];
};

function Ranking({ title, hint, none, rows }: RankingProps): JSX.Element {
  return (
    <section class="card">
      <h2>{title}</h2>
      <p class="muted">{rows.length > 0 ? hint : none}</p>
      <ol>
        {rows.map(({ name, href, part, whole }) => (
          <li key={name}>
            <a href={href} dir="auto">
              {name}
            </a>
            <span>{text.share(part, whole)}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Rankings({ report }: { report: Report }): JSX.Element {
  const { deck, glossary } = report;
  const questions = (kind: "unsure" | "disputed") =>
    report[kind].map((row) => ({
      name: glossed(row.question, glossary),
      href: entryAddress(deck, "question", row.question),
      part: row[kind],
      whole: row.asked,
    }));
  const things = report.missed.map(({ thing, missed, games }) => ({
    name: glossed(thing, glossary),
    href: entryAddress(deck, "thing", thing),
    part: missed,
    whole: games,
  }));
  return (
    <div class="rankings">
      <Ranking title={text.missed} hint={text.missedHint} none={text.noneMissed} rows={things} />
      <Ranking
        title={text.unsure}
        hint={text.unsureHint}
        none={text.noneUnsure}
        rows={questions("unsure")}
      />
      <Ranking
        title={text.disputed}
        hint={text.disputedHint}
        none={text.noneDisputed}
        rows={questions("disputed")}
      />
    </div>
  );
}

function WinsOverTime({ report }: { report: Report }): JSX.Element {
  const { all, runs, earliest, latest, left_out } = report;
  return (
    <section class="card">
      <h2>{text.wins}</h2>
      {all.games > 0 ? (
        <>
          <p>
            <b>{headline(all)}</b> {earliest && latest && trend(earliest, latest)}
          </p>
          <Plot runs={runs} all={all} />
        </>
      ) : (
        <>
          <p>{text.empty}</p>
          <div class="actions">
            <a class="button primary" href={playAddress(report.deck)}>
              {text.play}
            </a>
          </div>
        </>
      )}
      {all.games + left_out.ignored + left_out.unnoted + left_out.dormant > 0 && (
        <p class="muted small">{leftOut(left_out)}</p>
      )}
    </section>
  );
}

function Sections({ deck }: { deck: string }): JSX.Element {
  const [changes, setChanges] = useState(0);
  const report = useOutcome<Report>(`${deckPath(deck)}/report`, changes);
  if (!report || report instanceof Refusal)
    return (
      <p class="card" role="status">
        {report?.message ?? words.loading}
      </p>
    );
  const { all, left_out } = report;
  const reload = () => setChanges((before) => before + 1);
  return (
    <>
      <WinsOverTime report={report} />
      {all.games + left_out.unnoted > 0 && <Rankings report={report} />}
      <Unheard report={report} onChange={reload} />
      <Dissent report={report} onChange={reload} />
    </>
  );
}

/** Without a name, it shows the deck that has been played most. */
export function ReportPage({ name }: { name?: string }): JSX.Element {
  const decks = useFetched<{ decks: Deck[] }>("decks")?.decks;
  if (!decks) return <Waiting />;
  const deck = name || [...decks].sort((one, other) => other.lessons - one.lessons)[0]?.name || "";
  return (
    <main class="stacked report">
      <section class="card">
        <h1>{text.title}</h1>
        <div class="fields">
          <label>
            {text.deck}
            <select
              value={deck}
              onChange={({ currentTarget }) => location.assign(reportAddress(currentTarget.value))}
            >
              {decks.map((each) => (
                <option key={each.name} value={each.name}>
                  {each.title ?? each.name}
                </option>
              ))}
            </select>
          </label>
          <a class="button" href={workshopAddress(deck)}>
            {text.toWorkshop}
          </a>
          <a class="button" href="#lessons">
            {words.owner.lessons}
          </a>
        </div>
      </section>
      <Sections deck={deck} />
    </main>
  );
}
