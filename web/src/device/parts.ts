// Where the build says that the rest of Hunch is.
import { cachePrefix, type Part } from "../../worker/messages";
import { folder } from "./page";

export type PageParts = {
  /** An address, or in the one file the script itself. */
  worker: string;
  module: Part;
  decks: Part;
  prepared: Part;
  licences: Part;
  /** By the language's code. */
  screens: Record<string, Part>;
  translations: Record<string, Part>;
  /** Only the site has one. */
  version?: string;
};

export const parts: PageParts = JSON.parse(document.getElementById("parts")?.textContent ?? "");
export const isOneFile = parts.version === undefined;

export const cacheName =
  !isOneFile && isSecureContext ? cachePrefix(folder.href) + parts.version : undefined;
