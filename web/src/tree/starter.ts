// The trees of two animals that are built in, one for each language. The server marks all but
// the English one.
import type { TreeSummary, TreeView } from "../views";
import { playersLanguage } from "../words";

const ENGLISH_STARTER = "animal";

export const isStarter = (name: string, isMarked = false): boolean =>
  isMarked || name === ENGLISH_STARTER;

/** Any other tree is taken to be in its player's. */
export const languageOfTree = ({ tree, language }: TreeView): string | undefined =>
  language ?? (tree === ENGLISH_STARTER ? "en" : undefined);

/** Until it has grown, the English one offers nothing to a player who has their own. */
export const isWorthListing = ({ name, answers }: TreeSummary): boolean =>
  name !== ENGLISH_STARTER || answers !== 2 || playersLanguage() === "en";
