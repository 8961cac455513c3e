// Wins over time. Places are percentages, so the plot fills any width and its text keeps its size.
import type { JSX } from "preact";
import { regionalTag } from "../language";
import type { Report, Wins } from "../views";
import { percent, playersLanguage, words } from "../words";
import { gamesFrom, headline, legend, shareOf } from "./report-words";

const text = words.report;

const DAY = 24 * 60 * 60;
const LEVELS = [0, 25, 50, 75, 100];

const depth = ({ won, games }: Wins): number => 100 - (100 * won) / games;

/** As exact as the span needs: the time within a day or two, the year beyond some months. */
function momentFormat(span: number): (seconds: number) => string {
  const format = new Intl.DateTimeFormat(regionalTag(playersLanguage()), {
    month: "short",
    day: "numeric",
    ...(span < 3 * DAY && { hour: "numeric", minute: "2-digit" }),
    ...(span > 180 * DAY && { year: "numeric" }),
  });
  return (seconds) => format.format(seconds * 1000);
}

export function Plot({ runs, all }: Pick<Report, "runs" | "all">): JSX.Element {
  const moment = momentFormat((runs[runs.length - 1]?.until ?? 0) - (runs[0]?.since ?? 0));
  let played = 0;
  const points = runs.map((run, index) => {
    const first = played + 1;
    played += run.own.games;
    const x = runs.length > 1 ? (100 * index) / (runs.length - 1) : 50;
    return { ...run, x, first, last: played };
  });
  const isByGame = runs.length === all.games;
  const ends = points.length - 1;
  const ticks = [...new Set([0, Math.floor(ends / 2), ends])].flatMap((at) => points[at] ?? []);
  const line = points.map(({ x, recent }) => `${x},${depth(recent)}`).join(" ");
  return (
    <figure class="plot">
      <svg role="img" aria-label={text.plotLabel(headline(all))}>
        <text class="axis-name" x="-44" y="-18">
          {text.yAxis}
        </text>
        {LEVELS.map((level) => (
          <g key={level}>
            <line x1="0" x2="100%" y1={`${100 - level}%`} y2={`${100 - level}%`} />
            <text x="-10" y={`${100 - level}%`} dy="0.35em" text-anchor="end">
              {percent(level / 100)}
            </text>
          </g>
        ))}
        {ticks.map(({ x, first, last, since, until }) => {
          const anchor = x === 0 ? "start" : x === 100 ? "end" : "middle";
          const isInner = anchor === "middle" && runs.length > 1;
          return (
            <g key={x} class={isInner ? "inner" : undefined} text-anchor={anchor}>
              <line x1={`${x}%`} x2={`${x}%`} y1="0" y2="100%" />
              <text x={`${x}%`} y="100%" dy="1.7em">
                {moment(x === 0 ? since : until)}
              </text>
              <text x={`${x}%`} y="100%" dy="3em">
                {text.game(x === 0 ? first : last)}
              </text>
            </g>
          );
        })}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polyline points={line} />
        </svg>
        {points.map(({ x, own, first, last }) => (
          <circle
            key={x}
            class={isByGame ? (own.won ? "won" : "missed") : undefined}
            cx={`${x}%`}
            cy={`${depth(own)}%`}
            r={isByGame ? 5 : 3.5}
          >
            <title>{`${gamesFrom(first, last)}: ${text.share(own.won, own.games)}`}</title>
          </circle>
        ))}
      </svg>
      <figcaption class="muted">{legend(isByGame, runs)}</figcaption>
      <details>
        <summary>{text.asTable}</summary>
        <table>
          <thead>
            <tr>
              {Object.values(text.columns).map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map(({ first, last, until, own, recent }) => (
              <tr key={first}>
                <th scope="row">{gamesFrom(first, last)}</th>
                <td>{moment(until)}</td>
                <td>{text.share(own.won, own.games)}</td>
                <td>{shareOf(recent.won, recent.games)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </figure>
  );
}
