// The languages that the play screens speak. languages/README.md describes their files.
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import de from "../../languages/de.json";
import en from "../../languages/en.json";
import es from "../../languages/es.json";
import fr from "../../languages/fr.json";

type LanguageFile = typeof en;
export const LANGUAGES: Record<string, Pick<LanguageFile, "name" | "or" | "screens">> = {
  en,
  es,
  fr,
  de,
};

/** The code of the file that serves a deck's language: "es" for "es-MX", and "en" if there is none. */
export function spokenFor(tag: string): string {
  const code = tag.split("-")[0]?.toLowerCase() ?? "";
  return Object.keys(LANGUAGES).includes(code) ? code : "en";
}

export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/{(\w+)}/g, (_, name: string) => String(values[name] ?? ""));
}

export const LanguageContext = createContext<[string, (tag: string) => void]>(["en", () => {}]);

/** Has the whole page speak a language. False until it does. */
export function useLanguage(tag = "en"): boolean {
  const [spoken, speak] = useContext(LanguageContext);
  useLayoutEffect(() => speak(tag), [speak, tag]);
  return spoken === tag;
}
