// The server's views and lists, as docs/json.md describes them.

export type Answer = "yes" | "no" | "unknown" | "probably" | "probably_not";
export type Move = { move: string; [field: string]: unknown };

type Served = { id: string; revision: number; can_undo: boolean };

export type Thing = { name: string; text: string; emoji?: string; description?: string };
export type GivenAnswer = { turn: number; question?: string; guess?: string; answer: Answer };

export type GuessView = Served & {
  game: "guess";
  state: "question" | "guess" | "stumped" | "won" | "taught";
  deck: string;
  turn: number;
  turns: number;
  confidence: number;
  guesses_left: number;
  learning: boolean;
  answers: GivenAnswer[];
  question?: { text: string };
  guess?: Thing;
  wrong_guess?: Thing;
  player_won?: boolean;
  follow_up?: number;
  thing?: Thing;
  new?: boolean;
  disagreements?: { turn: number; question: string; answer: Answer; deck: Answer }[];
};

export type TreeView = Served & {
  game: "tree";
  state: "question" | "guess" | "stumped" | "won" | "taught";
  tree: string;
  turn: number;
  path: string;
  question?: { text: string };
  guess?: { answer: string; name: string; prompt: string };
  lesson?: { name: string; question: string; answer: Answer };
};

export type Face = {
  name: string;
  emoji?: string;
  description?: string;
  traits: number[];
  standing: boolean;
  standing_for_opponent: boolean;
};
export type Trait = { number: number; key: string; text: string; yes: number; open: boolean };
type DuelMove = {
  question?: { number: number; text: string };
  guess?: string;
  approximate?: boolean;
};
export type Advice = DuelMove & { chance: number };
export type Turn = DuelMove & { by: "you" | "opponent"; answer: "yes" | "no"; knocked_out: number };
export type Reviewed = {
  chance_before: number;
  chance_with_move: number;
  chance: number;
  approximate: boolean;
  better?: Advice;
};

export type WhoView = Served &
  DuelMove & {
    game: "who";
    state: "pick" | "turn" | "question" | "won" | "lost";
    deck: string;
    opponent: string;
    player: string;
    points: number;
    total_points: number;
    faces: Face[];
    questions: Trait[];
    twins: string[][];
    turns: Turn[];
    you?: string;
    hint?: Advice;
    secret?: string;
    taken_for?: string[];
    review?: Reviewed[];
  };

export type View = GuessView | TreeView | WhoView;

export type Deck = { name: string; things: number; questions: number };
export type TreeSummary = { name: string; answers: number };
export type TreeNode = { question?: string; answer?: string };
export type Names = { known?: Thing; near_miss?: Thing; completions: Thing[] };
export type Candidate = { thing: Thing; chance: number };
