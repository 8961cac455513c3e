// Never run: tsc checks it, and fails if a line that is expected to be wrong is accepted.
import type { Deck, Games, Move, Options, View } from "../npm/types.js";

export function prompt(view: View): string {
  // @ts-expect-error: not every state has a question.
  view.question.text;
  if (view.state === "question") return view.question.text;
  if (view.state === "invite") return view.invite;
  if (view.state === "lost") return view.game === "ask" ? view.secret.name : view.secret;
  // @ts-expect-error: no game has this state.
  if (view.state === "thinking") return "";
  if (view.state !== "guess") return view.id;
  // @ts-expect-error: the tree's guess has no text, so the game must be told first.
  view.guess.text;
  return view.game === "tree" ? view.guess.prompt : view.guess.text;
}

export function thing(view: Games["guess"]["view"]): string | undefined {
  if (view.state === "won" || view.state === "taught") return view.thing.name;
  // @ts-expect-error: a guess is not yet the thing.
  if (view.state === "guess") return view.thing.name;
  if (view.state !== "question") return view.wrong_guess?.name;
  // @ts-expect-error: only the questions after a reveal have the thing.
  view.thing.name;
  return view.thing?.name;
}

export function typed(move: Move): string | undefined {
  // @ts-expect-error: an answer names nothing.
  if (move.move === "answer") return move.name;
  return move.move === "teach" ? move.question : undefined;
}

export const options: Options[] = [
  { game: "guess" },
  { game: "who", opponent: "perfect", seed: 7 },
  // @ts-expect-error: the guesser has no opponent.
  { game: "guess", opponent: "perfect" },
];

export const guessersMoves: Games["guess"]["move"][] = [
  { move: "answer", answer: "probably" },
  // @ts-expect-error: a reveal needs a name.
  { move: "reveal" },
  // @ts-expect-error: this move is Guess Who's.
  { move: "hint" },
];

export const treesMoves: Games["tree"]["move"][] = [
  { move: "answer", answer: "no" },
  // @ts-expect-error: a tree takes only yes and no.
  { move: "answer", answer: "probably" },
];

export const names = (deck: Deck): string[] => deck.things.map(({ name }) => name);
