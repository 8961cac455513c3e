// The player's language: the browser's at first, and then the one that they have chosen.
import { host } from "#host";
import { changeSignal } from "./changes";
import { recall, remember } from "./memory";
import { playersLanguage, takeWordsFrom } from "./words";

/** Each language's own name, by its code. The build finds them in languages/. */
declare const LANGUAGE_NAMES: Record<string, string>;
export const LANGUAGES = new Map(Object.entries(LANGUAGE_NAMES));

/** "es" for "es-MX". */
export const codeOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0] ?? "";

/** The language as this player speaks it: "en-GB" for "en", if the browser says so. */
export const regionalTag = (language: string): string =>
  [language, ...navigator.languages].find(
    (tag) => tag.includes("-") && codeOf(tag) === codeOf(language),
  ) ?? language;

const changes = changeSignal();
let wanted =
  [recall("language") ?? "", ...navigator.languages]
    .map(codeOf)
    .find((code) => LANGUAGES.has(code)) ?? "en";

/** False if the language's words could not be fetched. */
async function speak(code: string): Promise<boolean> {
  wanted = code;
  try {
    const screens = code === "en" ? undefined : await host.fetchScreens(code);
    // A later choice may have overtaken this one.
    if (code !== wanted) return true;
    takeWordsFrom(code, screens);
    document.documentElement.lang = code;
    return true;
  } catch {
    return false;
  } finally {
    changes.tell();
  }
}

/** Nothing is shown before this. If it fails, the page is in English. */
export const firstWords = speak(wanted);

let chosenAt: string | undefined;
/** Whether the player has switched language on the screen that is showing. */
export const hasSwitchedHere = (): boolean => chosenAt === location.hash;

export async function chooseLanguage(code: string): Promise<boolean> {
  chosenAt = location.hash;
  const isHad = await speak(code);
  if (code === playersLanguage()) remember("language", code);
  return isHad;
}

/** Redraws its screen whenever the language changes. */
export function useLanguage(): string {
  changes.useChanges();
  return playersLanguage();
}
