// What the built-in decks are called in the player's language. Any other goes by its name.
import { unrefused } from "./api";
import { useOutcome } from "./fetched";
import type { Deck } from "./views";

export function useTitles(): (name: string) => string {
  const decks = unrefused(useOutcome<{ decks: Deck[] }>("decks"))?.decks;
  return (name) => decks?.find((deck) => deck.name === name)?.title ?? name;
}
