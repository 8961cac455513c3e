// The player's name and opponent, as they last chose them.
import type { Options } from "../game";
import { recall } from "../memory";

export const duelOptions = (deck: string): Options => ({
  game: "who",
  deck,
  opponent: recall("opponent"),
  player: recall("player"),
});
