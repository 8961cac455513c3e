// The player's name and opponent, as they last chose them.
import { recall } from "../memory";

export const duelOptions = (deck: string): object => ({
  game: "who",
  deck,
  opponent: recall("opponent"),
  player: recall("player"),
});
