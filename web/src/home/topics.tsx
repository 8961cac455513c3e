// The parts of the built-in deck, each a tap away.
import type { JSX } from "preact";
import { start } from "../game";
import type { Deck } from "../views";
import { words } from "../words";

export const PICTURES: Record<string, string> = {
  characters: "🦸",
  animals: "🐾",
  food: "🍕",
  home: "🛋️",
  play: "⚽",
  nature: "🌳",
  places: "🗺️",
  vehicles: "🚂",
  clothes: "👕",
  jobs: "🧑‍🚒",
};

export const isTopic = (deck: Deck): boolean => deck.built_in && deck.name in PICTURES;

export const topicsAmong = (decks: Deck[]): Deck[] =>
  Object.keys(PICTURES).flatMap((name) =>
    decks.filter((deck) => deck.name === name && isTopic(deck)),
  );

export function Topics({ decks }: { decks: Deck[] }): JSX.Element {
  return (
    <section class="shelf topics">
      <h2>{words.start.topics}</h2>
      <div class="topic-list">
        {topicsAmong(decks).map(({ name, title = name, think_of = title }) => (
          <button type="button" key={name} onClick={() => start({ game: "guess", deck: name })}>
            <span aria-hidden="true">{PICTURES[name]}</span>
            <strong>{title}</strong>
            <small>{words.guess.thinkOf(think_of)}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
