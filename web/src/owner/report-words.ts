// The words of the owner's report.
import type { Dissenter, Report, Wins } from "../views";
import { count } from "../words";

const number = (value: number): string => value.toLocaleString("en");
export const percent = (part: number, whole: number): string =>
  `${Math.round((100 * part) / (whole || 1))}%`;

const headline = ({ won, games }: Wins): string =>
  `Hunch guessed ${number(won)} of ${count(games, "game")} (${percent(won, games)}).`;

function stillCounting({ counted, games }: Dissenter): string {
  if (counted === 0) return games === 1 ? "Its lesson does not count." : "No lesson counts.";
  const verb = counted === 1 ? "counts" : "count";
  return `${number(counted)} of ${count(games, "lesson")} still ${verb}, at least in part.`;
}

export const text = {
  title: "How Hunch is doing",
  deck: "Deck",
  toWorkshop: "Edit this deck",

  wins: "Wins over time",
  headline,
  trend: (earliest: Wins, latest: Wins): string =>
    `It guessed ${percent(earliest.won, earliest.games)} of the first ${number(earliest.games)}, ` +
    `and ${percent(latest.won, latest.games)} of the latest ${number(latest.games)}.`,
  empty:
    "No games to show yet. Play a few, and tell Hunch what you were thinking of when it misses: " +
    "you will see it learn here.",
  play: "Play this deck",
  plotLabel: (all: Wins): string => `A plot of wins over time. ${headline(all)} A table follows.`,
  yAxis: "Games guessed",
  game: (place: number): string => `game ${number(place)}`,
  games: (first: number, last: number): string =>
    first === last ? `Game ${number(first)}` : `Games ${number(first)}–${number(last)}`,
  share: (part: number, whole: number): string => `${number(part)} of ${number(whole)}`,
  legend: (isByGame: boolean, runs: Report["runs"]): string => {
    const { own, recent } = runs[runs.length - 1] ?? { own: { games: 0 }, recent: { games: 0 } };
    const dots = isByGame
      ? "Each dot is a game, in the order played: guessed at the top, missed at the bottom."
      : `Each dot is about ${count(own.games, "game")}, in the order played.`;
    if (recent.games === own.games) return dots;
    const span = recent.games === runs.length ? "so far" : `of the last ${recent.games} games`;
    return `${dots} The line is the share guessed ${span}.`;
  },
  asTable: "Show as a table",
  columns: ["Games", "Until", "Guessed", "Line"],
  leftOut: ({ ignored, unnoted, dormant }: Report["left_out"]): string =>
    `Left out: ${[
      "games whose thing was never told",
      "lessons that wait or are withdrawn",
      ignored && `${count(ignored, "game")} with answers that Hunch ignores`,
      unnoted && `${count(unnoted, "game")} from version 1.0.0, which did not note who won`,
      dormant && `${count(dormant, "game")} about things that the deck no longer has`,
    ]
      .filter(Boolean)
      .join("; ")}.`,

  missed: "Most often missed",
  missedHint: "A new question may tell these from their look-alikes.",
  noneMissed: "Hunch has missed nothing so far.",
  unsure: "Often “don’t know”",
  unsureHint: "Simpler words may help.",
  noneUnsure: "No question has puzzled people often.",
  disputed: "Often answered against the deck",
  disputedHint: "The question may be unclear, or the deck wrong.",
  noneDisputed: "People mostly answer as the deck does.",

  unheard: "Asked, and not understood",
  unheardHint:
    "Players typed these when it was their turn to ask. The deck may lack such a question.",
  noneUnheard: "Questions that players type and Hunch does not understand will be listed here.",
  times: (asked: number): string => count(asked, "time"),
  clearList: "Clear the list",
  sureToClear: "Forget all of these questions?",
  clear: "Forget them",

  dissent: "Players who disagree with everyone else",
  noDissent: "Nobody stands out.",
  usual: ({ against, compared }: Report["others"]): string =>
    `Other players go against the deck in ${percent(against, compared)} of their answers.`,
  alreadyWeighed:
    "Hunch already gives the players below little or no weight. Withdrawing takes all their lessons out of this deck, and can be undone.",
  crowd: (players: number): string => `${count(players, "player")} on one network`,
  crowdHint: (spared: number): string =>
    "This may be one person who keeps coming back as a new guest." +
    (spared ? ` Not included: ${count(spared, "trusted player")} on that network.` : ""),
  names: "Their names",
  standings: { doubted: "doubted", ignored: "ignored" },
  record: (entry: Dissenter): string =>
    `In ${count(entry.games, "game")}, ${number(entry.against)} of ` +
    `${count(entry.compared, "answer")} went against the deck ` +
    `(${percent(entry.against, entry.compared)}). ${stillCounting(entry)}`,
  example: "For example, about",
  more: (entries: number): string => `${number(entries)} more will show once these are withdrawn.`,
  withdraw: "Withdraw",
  withdrawAll: (players: number): string => `Withdraw all ${number(players)} players`,
  withdrawn: (players: number, lessons: number): string =>
    `You withdrew ${count(lessons, "lesson")} of ${count(players, "player")}.`,
  undo: "Undo",
};
