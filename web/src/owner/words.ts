// The words of the owner's pages.
import type { Score } from "../views";
import { count } from "../words";

export const text = {
  signIn: "Sign in",
  signOut: "Sign out",
  ownerSignIn: "Owner’s sign-in",
  token: "The owner’s token",
  whereIsToken: "On the server, the command “hunch token” shows it.",

  scan: "Scan the code to play.",
  hide: "Hide from everyone without this link",
  hideIt: "Hide",
  sureToHide: (name: string): string => `Hide “${name}”?`,
  linksEnd:
    "It gets a new link. The links and QR codes that you have handed out will stop working.",
  withoutServer: "Put the deck in the link, to play without this server",
  packing: "Making the link…",
  holdsDeck: "The whole deck is in this link. After a change to the deck, share the new link.",
  builtIn: "Every Hunch has this deck, so the link only names it.",
  noPhotos: "The photos are left out. To hand them on, use “Save as a game” in the workshop.",
  noLessons: "What Hunch has learned from players is left out.",
  tooLargeForCode: "This deck is too large for a QR code. Send the link instead.",
  tooLargeForLink: "This deck is too large for a link. Use “Save as a game” in the workshop.",
  cannotPack: "This browser is too old to put a deck in a link.",
  needsSite: "The link has to lead to a static Hunch site that the players can reach.",
  localSite: "This link works only on this computer. Give the address of a site on the web.",
  site: "Address of a static Hunch site",
  useSite: "Use it",
  noSite: "That is no web address. It should look like https://example.org/hunch/.",

  scores: "Scores",
  noScores: "Nobody has played Guess Who against the computer yet.",
  score: ({ points, won, lost }: Score): string =>
    `${count(points, "point")} · ${won} won · ${lost} lost`,
  remove: "Remove",
  sureToRemove: ({ player, points }: Score): string =>
    `Remove the ${count(points, "point")} of “${player}”?`,

  lessons: "Lessons",
  toLessons: (pending: number): string =>
    pending > 0 ? `Lessons: ${pending.toLocaleString("en")} to review` : "Lessons",
  toReport: "See how Hunch is doing",
  findInWorkshop: "Find in the workshop",
  switches: {
    learning: "Learn from players",
    review: "New names and questions wait for me",
  },
  fixed: "A switch that is greyed out is set by the server’s command line.",
  show: "Show",
  statuses: { pending: "Waiting", live: "Learned", withdrawn: "Withdrawn", "": "All" },
  since: "From",
  until: "Until",
  anyPlayer: (player: string): string => `Only ${player} ×`,
  onlyPlayer: (player: string): string => `Show all lessons from ${player}`,
  none: "There are no such lessons.",
  shown: (first: number, last: number, total: number): string =>
    total > last - first + 1
      ? `${first} to ${last} of ${count(total, "lesson")}`
      : count(total, "lesson"),
  newer: "Newer",
  older: "Older",
  typed: "new",
  place: (kind: string, name: string): string => `${kind} “${name}”`,
  answers: (answers: number): string => count(answers, "answer"),
  approve: "Approve",
  approveForChildren: "Allow for children",
  restore: "Restore",
  withdraw: "Withdraw",
  approveShown: (lessons: number): string => `Approve the ${lessons} shown`,
  withdrawAll: "Withdraw all",
  sureToWithdraw: (lessons: number): string => `Withdraw ${count(lessons, "lesson")}?`,
  undoable: "It will be as if they had never been given. You can restore them later.",
};
