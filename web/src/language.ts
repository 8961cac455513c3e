// The languages that the play screens speak. languages/README.md describes their files.
import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";
import de from "../../languages/de.json";
import en from "../../languages/en.json";
import es from "../../languages/es.json";
import fr from "../../languages/fr.json";
import deScreens from "../../languages/screens/de.json";
import enScreens from "../../languages/screens/en.json";
import esScreens from "../../languages/screens/es.json";
import frScreens from "../../languages/screens/fr.json";

type Language = { name: string; or: string; screens: typeof enScreens };
export const LANGUAGES: Record<string, Language> = {
  en: { ...en, screens: enScreens },
  es: { ...es, screens: esScreens },
  fr: { ...fr, screens: frScreens },
  de: { ...de, screens: deScreens },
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
