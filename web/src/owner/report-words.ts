// The report's sentences that are put together from several.
import type { Dissenter, Report, Wins } from "../views";
import { percent, words } from "../words";

const { report: text, counts } = words;

export const shareOf = (part: number, whole: number): string => percent(part / (whole || 1));

export const headline = ({ won, games }: Wins): string =>
  text.headline(won, games, shareOf(won, games));

export const trend = (earliest: Wins, latest: Wins): string =>
  text.trend(
    shareOf(earliest.won, earliest.games),
    earliest.games,
    shareOf(latest.won, latest.games),
    latest.games,
  );

export const gamesFrom = (first: number, last: number): string =>
  first === last ? text.oneGame(first) : text.games(first, last);

export function legend(isByGame: boolean, runs: Report["runs"]): string {
  const { own, recent } = runs[runs.length - 1] ?? { own: { games: 0 }, recent: { games: 0 } };
  const dots = isByGame ? text.dotIsGame : text.dotIsGames(own.games);
  if (recent.games === own.games) return dots;
  return `${dots} ${recent.games === runs.length ? text.lineSoFar : text.lineOfLast(recent.games)}`;
}

export const leftOut = (games: Report["left_out"]): string =>
  text.leftOut(
    (["ignored", "unnoted", "dormant"] as const)
      .map((why) => (games[why] > 0 ? text[why](games[why]) : ""))
      .join(""),
  );

function stillCounting({ counted, games }: Dissenter): string {
  if (counted === 0) return games === 1 ? text.onlyLessonUncounted : text.noneCounted;
  return text.counted(counted, counts.lessons(games));
}

export function record(entry: Dissenter): string {
  const { games, against, compared } = entry;
  const answers = text.record(games, against, counts.answers(compared), shareOf(against, compared));
  return `${answers} ${stillCounting(entry)}`;
}
