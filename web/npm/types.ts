// Readable names for the API's types, which `npm run types` generates from its OpenAPI document.
import type { components, operations } from "./api.js";

type Schemas = components["schemas"];

/** What a game starts with. `game` says which options there are. */
export type Options = Schemas["NewGame"];

/** A move of any game. `move` says which fields it has. */
export type Move = Schemas["Move"];

/** What a player sees of any game. `game` and `state` say which fields it has. */
export type View = Schemas["View"];

/** A deck, as it is exported. */
export type Deck = Schemas["Deck"];

/** Each game's own types, by its name: `Games["guess"]["view"]`. */
export type Games = {
  [Name in Options["game"]]: {
    options: Extract<Options, { game: Name }>;
    move: Schemas[`${Capitalize<Name>}Move`];
    view: Extract<View, { game: Name }>;
  };
};

/** A deck, as it is listed. */
export type DeckSummary =
  operations["listDecks"]["responses"][200]["content"]["application/json"]["decks"][number];

/** How to read a file as a deck. Most files need none of these. */
export type ImportOptions = Omit<Schemas["NewDeck"], "name" | "text" | "file">;

/** What an import has understood. */
export type ImportReport = Schemas["Imported"];
