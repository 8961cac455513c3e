// Reading aloud, for players who cannot read yet.
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { words } from "./words";

export const AloudContext = createContext(false);
export const useAloud = (): boolean => useContext(AloudContext);

const tagOf = (voice: SpeechSynthesisVoice): string => voice.lang.replace("_", "-").toLowerCase();

const codeOf = (tag: string) => tag.toLowerCase().split("-")[0];

/** The language as this player speaks it: "en-GB" for "en", if the browser says so. */
export const regionalTag = (language: string): string =>
  [language, ...navigator.languages].find(
    (tag) => tag.includes("-") && codeOf(tag) === codeOf(language),
  ) ?? language;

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

export function speak(text: string): void {
  if (!("speechSynthesis" in window)) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), chooseVoice(words.language), {
    rate: 0.9,
  });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** iOS lets a page speak only once it has spoken in answer to a tap. Call this from one. */
export const wakeVoice = (): void => speak("");

/** After a reload the switch is on without any tap, so the first one wakes the voice. */
export function useVoiceWaking(isAloud: boolean): void {
  useEffect(() => {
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
  useEffect(() => {
    if (!isAloud) return;
    speak(text);
    return () => window.speechSynthesis?.cancel();
  }, [isAloud, text]);
}
