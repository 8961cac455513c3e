// What the built-in decks are called in the player's language. Any other goes by its name.
import { unrefused } from "./api";
import { useOutcome } from "./fetched";
import { useLanguage } from "./language";
import type { Deck } from "./views";

export function useTitles(): (name: string) => string {
  const outcome = useOutcome<{ decks: Deck[] }>("decks");
  const isEnglish = useLanguage() === "en";
  // Until the list is in, a name might be English among a screen of another language.
  if (!outcome && !isEnglish) return () => "…";
  const decks = unrefused(outcome)?.decks;
  return (name) => decks?.find((deck) => deck.name === name)?.title ?? name;
}
