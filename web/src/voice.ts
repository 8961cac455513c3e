// Reading aloud, for players who cannot read yet.
import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect } from "preact/hooks";
import { phrasesOf, useDeckLanguage } from "./deck-text";
import { codeOf, regionalTag } from "./language";
import { playersLanguage } from "./words";

export const AloudContext = createContext(false);
export const useAloud = (): boolean => useContext(AloudContext);

const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();

/** Only the device's own voices are used, since others send the text to a service on the internet. */
function chooseVoice(language: string): { voice: SpeechSynthesisVoice | null; lang: string } {
  const lang = regionalTag(language);
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const fit = (voice: SpeechSynthesisVoice) =>
    4 * Number(codeOf(tagOf(voice)) === codeOf(language)) +
    (voice.default ? 2 : 0) +
    Number(tagOf(voice) === lang.toLowerCase());
  // Safari marks every voice as the default, jokes included, and chooses well if it is left to.
  const isLeftToDevice = local.length > 1 && local.every((voice) => voice.default);
  return {
    voice: isLeftToDevice ? null : (local.sort((a, b) => fit(b) - fit(a))[0] ?? null),
    lang,
  };
}

/** Some voices would say the name of a mark that stands alone. */
const ONLY_MARKS = /^[\p{P}\s]+$/u;

/** What is marked as the deck's is said in the deck's language, and the rest in the player's. */
export function speak(said: string, deckLanguage: string): void {
  if (!("speechSynthesis" in window)) return;
  speechSynthesis.cancel();
  for (const { text, language } of phrasesOf(said, deckLanguage)) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), chooseVoice(language), {
      rate: 0.9,
    });
    if (!ONLY_MARKS.test(text)) speechSynthesis.speak(utterance);
  }
}

/** iOS lets a page speak only once it has spoken in answer to a tap. Call this from one. */
export const wakeVoice = (): void => speak("", playersLanguage());

/** After a reload the switch is on without any tap, so the first one wakes the voice. */
export function useVoiceWaking(isAloud: boolean): void {
  useLayoutEffect(() => {
    if (!isAloud) return;
    // Voices load late, and only once they have been asked for.
    window.speechSynthesis?.getVoices();
    const wake = () => window.speechSynthesis?.speaking || wakeVoice();
    addEventListener("click", wake, { once: true, capture: true });
    return () => removeEventListener("click", wake, { capture: true });
  }, [isAloud]);
}

export function useSpoken(text: string): void {
  const isAloud = useAloud();
  const deckLanguage = useDeckLanguage();
  useEffect(() => {
    if (!isAloud) return;
    speak(text, deckLanguage);
    return () => window.speechSynthesis?.cancel();
  }, [isAloud, text, deckLanguage]);
}
