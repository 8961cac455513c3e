// The server's views and lists, as docs/json.md describes them.

export type Answer = "yes" | "no" | "unknown" | "probably" | "probably_not";
export type Reply = Answer | "close";
export type Move = { move: string; [field: string]: unknown };

type Served = {
  id: string;
  revision: number;
  can_undo: boolean;
  children?: boolean;
  /** Not from the server: a move that is still on its way there. */
  awaited?: Move;
};

type Looks = { name: string; emoji?: string; description?: string; picture?: string };
export type Thing = Looks & { text: string };
type GivenAnswer = {
  turn: number;
  question?: string;
  wording?: string;
  guess?: string;
  answer: Reply;
};

export type GuessView = Served & {
  game: "guess";
  state: "question" | "guess" | "stumped" | "won" | "taught";
  deck: string;
  language: string;
  turn: number;
  turns: number;
  think_of?: string;
  confidence: number;
  guesses_left: number;
  learning: boolean;
  pending?: boolean;
  answers: GivenAnswer[];
  question?: { text: string; wording?: string };
  guess?: Thing & { general: boolean };
  wrong_guess?: Thing;
  player_won?: boolean;
  follow_up?: number;
  thing?: Thing;
  new?: boolean;
  disagreements?: { turn: number; question: string; answer: Answer; deck: Answer }[];
};

export type Difficulty = "easy" | "medium" | "hard";
export type AskReply = {
  typed?: string;
  answer: "yes" | "probably" | "maybe" | "probably_not" | "no" | "not_understood";
  question?: string;
  wording?: string;
  opposite?: boolean;
  close?: boolean;
  unknown?: boolean;
  hint?: boolean;
  why?: "words" | "either" | "open";
  near?: string[];
};
type AskTurn = AskReply & { turn: number };
export type AskReview = { turn: number; left: number; better?: { question: string; left: number } };

export type AskView = Served & {
  game: "ask";
  state: "ask" | "won" | "lost";
  deck: string;
  language: string;
  think_of?: string;
  difficulty: Difficulty;
  day?: string;
  turn: number;
  turns: number;
  hints_left: number;
  answers: AskTurn[];
  reply?: AskReply;
  ideas?: string[];
  secret?: Thing;
  things?: number;
  review?: AskReview[];
  share?: string;
};

export type TreeView = Served & {
  game: "tree";
  state: "question" | "guess" | "stumped" | "won" | "taught";
  tree: string;
  /** Only the tree that a language other than English starts from has these. */
  starter?: boolean;
  language?: string;
  turn: number;
  path: string;
  learning: boolean;
  pending?: boolean;
  question?: { text: string };
  guess?: { answer: string; name: string; prompt: string };
  lesson?: { name: string; question: string; answer: Answer };
};

export type Portrayed = Looks & { traits: number[] };
export type Face = Portrayed & {
  standing: boolean;
  standing_for_opponent: boolean;
};
type Trait = { number: number; key: string; text: string; yes: number; open: boolean };
type DuelMove = {
  question?: { number: number; text: string };
  guess?: string;
  approximate?: boolean;
};
export type Advice = DuelMove & { chance: number };
export type Turn = DuelMove & {
  by: "you" | "opponent";
  answer: "yes" | "no";
  knocked_out: number;
  opposite?: boolean;
  typed?: string;
};
export type Meaning = {
  questions: number[];
  faces: number[];
  sure: boolean;
  why?: "words" | "ambiguous" | "either" | "open" | "absent" | "spent";
  spent?: number;
};
export type Reviewed = {
  chance_before: number;
  chance_with_move: number;
  chance: number;
  approximate: boolean;
  better?: Advice;
};

type Side = "you" | "opponent";
type Table = Served &
  DuelMove & {
    deck: string;
    language: string;
    faces: Face[];
    questions: Trait[];
    twins: string[][];
    turns: Turn[];
    you?: string;
    hint?: Advice;
    secret?: string;
  };

export type WhoView = Table & {
  game: "who";
  state: "pick" | "turn" | "question" | "won" | "lost";
  opponent: string;
  player: string;
  points: number;
  total_points: number;
  taken_for?: string[];
  review?: Reviewed[];
};

export type FriendsView = Table & {
  game: "friends";
  state: "invite" | "turn" | "question" | "waiting" | "talk" | "won" | "lost";
  talking: boolean;
  round: number;
  starts: Side;
  wins: Record<Side | "needed", number>;
  invite?: string;
  ending?: { by: Side; guess: string };
  series_over?: boolean;
  rematch?: Record<Side, boolean>;
};

export type CodeView = Table & {
  game: "code";
  state: "compare" | "talk" | "won" | "lost";
  code: string;
  side: "sun" | "moon";
  signs: string[];
  round: number;
  starts: Side;
  wins: Record<Side, number>;
  ending?: { by: Side; guess?: string };
};

export type DuelView = WhoView | FriendsView | CodeView;
export type View = GuessView | AskView | TreeView | DuelView;

export type Session = {
  role: "player" | "bot" | "owner";
  player: string;
  shared: boolean;
  children?: boolean;
  url?: string;
  pending?: number;
};
export type Settings = { review: boolean; learning: boolean; fixed: string[] };
/** A built-in deck's texts in the player's language, by those that it stores. */
export type Glossary = Record<string, string>;
export type Lesson = {
  glossary?: Glossary;
  id: string;
  deck?: string;
  tree?: string;
  player: string;
  given_at: number;
  status: "pending" | "live" | "withdrawn";
  unapproved: boolean;
  thing: string;
  typed: string[];
  answers: { question: string; answer: Answer }[];
};

export type Wins = { games: number; won: number };
type HardQuestion = { question: string; asked: number; unsure: number; disputed: number };
export type Dissenter = {
  players: string[];
  standing: "doubted" | "ignored";
  games: number;
  counted: number;
  compared: number;
  against: number;
  trusted_neighbours: number;
  lessons: string[];
  example?: { thing: string; question: string; answer: Answer };
};
export type Report = {
  deck: string;
  glossary?: Glossary;
  all: Wins;
  earliest?: Wins;
  latest?: Wins;
  runs: { since: number; until: number; own: Wins; recent: Wins }[];
  left_out: { ignored: number; unnoted: number; dormant: number };
  missed: { thing: string; games: number; missed: number }[];
  unsure: HardQuestion[];
  disputed: HardQuestion[];
  unheard: { text: string; asked: number }[];
  dissenters: Dissenter[];
  more_dissenters: number;
  others: { players: number; compared: number; against: number };
};

export type PackedDeck = {
  built_in: boolean;
  has_photos: boolean;
  has_lessons: boolean;
  text?: string;
};

export type Deck = {
  name: string;
  lessons: number;
  things: number;
  questions: number;
  hidden: boolean;
  built_in: boolean;
  title?: string;
  think_of?: string;
};
export type DeckLink = {
  name: string;
  title?: string;
  hidden: boolean;
  key?: string;
  language: string;
};
export type TreeSummary = { name: string; starter?: boolean; answers: number; notes?: string[] };
export type TreeNode = { question?: string; answer?: string };
export type Names = { known?: Thing; near_miss?: Thing; namesakes?: Thing[]; completions: Thing[] };
export type TreeDoubt = {
  just_guessed?: boolean;
  known_elsewhere?: { name: string; question: string; answer: Answer };
};
export type CastMember = Thing & { traits: string[] };
export type Score = { id?: string; player: string; points: number; won: number; lost: number };
export type Candidate = { thing: Thing; chance: number };
export type Progress = { task: string; done: number; total: number };

export type DeckThing = Looks & {
  key: string;
  aliases: string[];
  kind_name?: string;
  popularity?: number;
  grown_up?: boolean;
  cells: string;
};
export type DeckQuestion = { key: string; text: string; grown_up?: boolean };
export type DeckTable = { language: string; things: DeckThing[]; questions: DeckQuestion[] };
export type Findings = {
  twins: string[][];
  board_twins?: string[][];
  no_board?: string;
  useless: { question: string; fault: "never_yes" | "never_no" | "repeats"; repeats?: string }[];
};
/** `first` counts from 0 among those that the search has `found`. */
type Span = { first: number; found: number; total: number };
export type DeckPage = DeckTable & {
  name: string;
  comes_back: boolean;
  page: { things: Span; questions: Span };
  notes?: string[];
};
export type Edit = {
  edit: string;
  cell?: string;
  [field: string]: string | number | boolean | undefined;
};
export type Preview = {
  things: number;
  questions: number;
  notes: string[];
  photos: { places: Record<string, number>; unmatched: string[]; without_photo: string[] };
  sample: DeckTable;
  columns: { label: string; heading: string; role: string }[];
  footnotes_cut: boolean;
  wordings: { key: string; text: string }[];
  findings?: Findings;
};

export type PrintedBoard = {
  language: string;
  is_dealt: boolean;
  faces: Portrayed[];
  questions: DeckQuestion[];
};
type Lead = { number?: number; names?: string };
export type Key = {
  language: string;
  couplets: { question: string; yes: Lead; no: Lead }[];
};
