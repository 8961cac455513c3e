// What a page and its worker say to each other.
import type { Call, Progress, Reply } from "../engine/instance";

/** Where to fetch a part of Hunch. In the one file, that is a data: URL. */
export type Part = { url: string; integrity?: string; isPacked?: boolean };

export type Setup = {
  module: Part;
  decks: Part;
  prepared: Part;
  /** By the names that the module asks for. */
  translations: Record<string, Part>;
  /** The name under which the browser keeps the data. */
  storage: string;
  /** The cache that the site plays offline from, if there is one. */
  cache?: string;
};

/** Whether what the user does will be there after the page has closed, and if not, why. */
export type Keeping = "kept" | "no-storage" | "full" | "overtaken";

/** The path of the database as a file, to GET or PUT. It is no route of the API. */
export const BACKUP = "backup";

export type ToWorker = { setup: Setup } | { language: string } | { id: number; call: Call };
export type FromWorker =
  { id: number; reply: Reply; keeping: Keeping } | { keeping: Keeping } | { progress: Progress };

/** A site's caches are named by this and their version, since several sites may share an origin. */
export const cachePrefix = (folder: string): string => `hunch ${folder} `;
