// What the browser remembers about the reverse game: the difficulty, and today's game.
import { start } from "../game";
import { recall, recallValue, remember, rememberValue } from "../memory";
import type { AskView, Difficulty } from "../views";

export const DIFFICULTIES: Difficulty[] = ["easy", "medium", "hard"];

export const recallDifficulty = (): Difficulty =>
  DIFFICULTIES.find((each) => each === recall("difficulty")) ?? "easy";
export const rememberDifficulty = (chosen: Difficulty): boolean => remember("difficulty", chosen);

export const startAsking = (deck: string): void =>
  start({ game: "ask", deck, difficulty: recallDifficulty() });

/** The player's own date. Swedish writes it as the API does. */
export const today = (): string => new Date().toLocaleDateString("sv");

export function startDaily(): void {
  remember("daily", undefined);
  start({ game: "ask", day: today() });
}

/** The id of the game in which this browser has played today's thing. */
export function recallDaily(): string | undefined {
  const kept = recallValue<{ day: string; id: string }>("daily");
  return kept?.day === today() ? kept.id : undefined;
}

export function noteIfDaily({ day, id }: Pick<AskView, "day" | "id">): void {
  if (day === today() && !recallDaily()) rememberValue("daily", { day, id });
}
