// A deck's texts among the player's words. The two may be in different languages, and a screen
// reader and the voice have to say each in its own.
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { codeOf } from "./language";
import type { Thing } from "./views";
import { playersLanguage, words } from "./words";

/** Undefined where no deck is shown, or its language is not known, as with most trees. */
export const DeckLanguage = createContext<string | undefined>(undefined);
export const useDeckLanguage = (): string => useContext(DeckLanguage) ?? playersLanguage();

export const isForeign = (language: string): boolean => codeOf(language) !== playersLanguage();

/** Unicode's marks for a text that stands inside another. They show as nothing. */
const [OPENING, CLOSING] = ["\u2068", "\u2069"];
const MARKS = /[\u2068\u2069]/g;
const unmarked = (text: string): string => text.replace(MARKS, "");

/** Marks a text as the deck's, for `Mixed`, `Prompt` or the voice. */
export const ofDeck = (text: string): string => OPENING + unmarked(text) + CLOSING;

/** Words of another language do not fit a sentence's grammar, so there they are quoted. */
export const inSentence = (language: string, text: string): string =>
  isForeign(language) ? words.ask.quoted(ofDeck(text)) : text;

/** With its article, unless that is in another language than the sentence. */
export const thingInSentence = (language: string, { name, text }: Thing): string =>
  inSentence(language, isForeign(language) ? name : text);

export type Phrase = { text: string; language: string };

export function phrasesOf(text: string, deckLanguage: string): Phrase[] {
  if (!isForeign(deckLanguage)) return [{ text: unmarked(text), language: deckLanguage }];
  return text
    .split(MARKS)
    .map((part, place) => ({ text: part, language: place % 2 ? deckLanguage : playersLanguage() }))
    .filter((phrase) => phrase.text);
}

export function Mixed({ text }: { text: string }): JSX.Element {
  return (
    <>
      {phrasesOf(text, useDeckLanguage()).map((phrase) =>
        isForeign(phrase.language) ? (
          <bdi key={phrase.text} lang={phrase.language}>
            {phrase.text}
          </bdi>
        ) : (
          phrase.text
        ),
      )}
    </>
  );
}
