import type { Glossary } from "../views";

/** A thing's name or a question in the player's language, if its deck has it so. */
export const glossed = (text: string, glossary: Glossary = {}): string =>
  typeof glossary[text] === "string" ? glossary[text] : text;
