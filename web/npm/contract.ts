// All that the package offers, but for `open`.
import type { Deck, DeckSummary, Games, ImportOptions, ImportReport } from "./types.js";

export type * from "./types.js";

export type OpenOptions = {
  /** What `backUp` or `hunch db backup` wrote. Without it, Hunch starts with its built-in decks. */
  backup?: Uint8Array;
};

/** The bytes of a table, a workbook, a tree file or a JSON deck; their text; or a deck itself. */
export type DeckFile = Uint8Array | string | Deck;

export interface Game<Name extends keyof Games = keyof Games> {
  readonly id: string;
  /** The latest view. */
  readonly view: Games[Name]["view"];
  /** Makes a move, and gives the view that follows. A move that is refused changes nothing. */
  move(move: Games[Name]["move"]): Promise<Games[Name]["view"]>;
}

/** Everything is in memory, and lasts only through `backUp`. Calls take effect in their order. */
export interface Hunch {
  start<Name extends keyof Games>(
    options: { game: Name } & Games[Name]["options"],
  ): Promise<Game<Name>>;
  /** A game that was started earlier, perhaps before a backup. */
  resume<Name extends keyof Games = keyof Games>(id: string): Promise<Game<Name>>;
  decks(): Promise<DeckSummary[]>;
  importDeck(name: string, file: DeckFile, options?: ImportOptions): Promise<ImportReport>;
  /** With its lessons and photos. */
  exportDeck(name: string): Promise<Deck>;
  /** The decks, lessons, trees and games, as a file for `open` or `hunch db restore`. */
  backUp(): Promise<Uint8Array>;
  /** Any other route of the HTTP API, as its owner. JSON is parsed, and a file comes as its bytes. */
  request<Result = unknown>(method: string, path: string, body?: unknown): Promise<Result>;
}

/** A refusal, with the status that the HTTP API gives it. */
export class HunchError extends Error {
  override readonly name = "HunchError";

  constructor(
    message: string,
    readonly status: number,
    /** For a file that is unclear: the options that would settle it. */
    readonly choices: { option: string; value: string; meaning: string }[] = [],
  ) {
    super(message);
  }
}
