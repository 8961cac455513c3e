// The workshop's words.
import { deckSize } from "../words";

const list = (names: string[]): string => new Intl.ListFormat("en").format(names);
const figure = (number: number): string => number.toLocaleString("en");

/** A large deck with few questions has twins by the thousand. */
const MOST_TWINS_NAMED = 64;
const shortened = (names: string[]): string[] =>
  names.length > MOST_TWINS_NAMED
    ? [...names.slice(0, MOST_TWINS_NAMED), `${figure(names.length - MOST_TWINS_NAMED)} more`]
    : names;

export const text = {
  make: "Make your own deck",
  invitation:
    "Bring a spreadsheet, photos or both. Or start with nothing, and let the deck grow as you play.",
  dropAnything: "Drop files here, or choose them",
  kinds: "CSV, xlsx, ods, JSON or a tree file; and photos named after who or what they show",
  addPhotos: "Add photos",
  name: "Name of the deck",
  language: "Language",
  encoding: "Encoding",
  usualEncoding: "Automatic",
  encodings: {
    "WINDOWS-1252": "Western",
    "WINDOWS-1250": "Central European",
    "WINDOWS-1257": "Baltic",
    "WINDOWS-1251": "Cyrillic",
    "WINDOWS-1253": "Greek",
    "WINDOWS-1254": "Turkish",
    "WINDOWS-1255": "Hebrew",
    "WINDOWS-1256": "Arabic",
    SHIFT_JIS: "Japanese",
    GBK: "Simplified Chinese",
    BIG5: "Traditional Chinese",
    "EUC-KR": "Korean",
  },
  create: "Make the deck",
  startEmpty: "Start empty",
  startOver: "Start over",
  reading: "Reading…",
  oneTable: (files: string[]): string => `Only one table is used. Left out: ${list(files)}.`,
  tooLarge: (file: string, mebibytes: number): string =>
    `${file} is larger than ${mebibytes} MiB. Import it with “hunch deck import”.`,
  unreadable: (files: string[]): string =>
    `This browser cannot read ${list(files)}. Save photos as JPEG or PNG.`,
  unclear: "This is unclear",
  settled: "What you chose",
  changeColumns: "Change what a column is for",
  roles: {
    name: "Names",
    answers: "Yes or no",
    categories: "Categories",
    numbers: "Numbers or ranges",
    lists: "Several values in a cell",
    slots: "One of several like columns",
    aliases: "Other names",
    description: "Description",
    picture: "Picture",
    kind_of: "What it is a kind of",
    popularity: "Popularity",
    grown_up: "Not for children",
    skip: "Leave it out",
  },
  reword: "Reword the questions",
  wordingOf: (question: string): string => `Wording of “${question}”`,
  showMore: "Show more",
  understood: "What I understood",
  size: deckSize,
  unmatched: (files: string[]): string => `Photos that match no thing: ${list(files)}.`,
  withoutPhoto: (names: string[]): string => `No photo yet: ${list(names)}.`,
  partly: "The preview shows only the first of them.",

  guess: "Play the guesser",
  ask: "Let me ask",
  who: "Play Guess Who",
  print: "Print",
  saveAsGame: "Save as a game",
  tooLargeForGame: (mebibytes: number): string =>
    `With its photos this deck is larger than ${mebibytes} MiB, which is the most that a saved game holds.`,
  exportJson: "Export everything",
  exportCsv: "Export the table",
  remove: "Remove",
  removeDeck: "Remove the deck",
  sureToRemoveDeck: (name: string): string =>
    `Remove “${name}”, with its photos and all that it has learned?`,
  renameDeck: "Rename",
  linksStay: "Links that you have handed out go on working.",
  reset: "Reset",
  resetDeck: "Reset the deck",
  sureToResetDeck: (name: string): string =>
    `“${name}” is built in, so it cannot go. Reset it to how it came, and lose your edits and all that it has learned?`,
  notSaved: (why: string): string => `One change was not saved. ${why}`,
  sureToRemove: (name: string): string => `Remove “${name}”, with its answers?`,
  saved: "Every change is saved.",
  saving: "Saving…",
  empty:
    "Nothing here yet. Add things and questions, or just play: every game that Hunch loses teaches it a thing.",
  newThing: "A new thing",
  newQuestion: "A new question or trait",
  add: "Add",
  addThing: "Add the thing",
  addQuestion: "Add the question",
  table: "Things and their answers",
  thing: "Thing",
  findThing: "Find a thing",
  findQuestion: "Find a question",
  brush: "A tap sets a cell to",
  flip: "yes or no",
  cells: {
    yes: "yes",
    probably: "probably",
    maybe: "maybe",
    "probably not": "probably not",
    no: "no",
    "?": "unknown",
  } as Record<string, string>,
  range: (noun: string, first: number, last: number, all: number): string =>
    `${noun} ${figure(first)}–${figure(last)} of ${figure(all)}`,
  things: "Things",
  questions: "Questions",
  previous: "Previous",
  next: "Next",

  check: "Find twins and weak questions",
  checking: "Looking for twins and weak questions…",
  allApart: "Every thing can be told from every other.",
  twins: (names: string[]): string => `Twins: no question tells ${list(shortened(names))} apart.`,
  boardTwins: (names: string[]): string =>
    `Twins in Guess Who: ${list(names)}. A board asks only what is a plain yes or no for every thing.`,
  noBoard: (why: string): string => `No Guess Who board yet: ${why}.`,
  twin: "twin",
  weak: "weak",
  faults: {
    never_yes: (question: string): string => `Weak: nothing says yes to “${question}”`,
    never_no: (question: string): string => `Weak: nothing says no to “${question}”`,
    repeats: (question: string, other?: string): string =>
      `Weak: “${question}” splits the things just like “${other}”`,
  },
  more: (number: number): string => `… and ${number} more.`,

  thingName: "Name",
  grownUp: "Leave out of children’s games",
  kindOf: "A kind of (another thing’s name)",
  popularity: "How often players pick it (1 is usual)",
  aliases: "Other names, with commas between",
  emoji: "Emoji",
  description: "Description",
  changePhoto: "Choose a photo",
  removePhoto: "Remove the photo",
  wording: "Question",
  save: "Save",

  back: "Back to the workshop",
  dealAgain: "Deal other faces",
  parts: { boards: "Two boards", cards: "Cards", key: "Key" },
  withTraits: "Traits on the cards",
};
