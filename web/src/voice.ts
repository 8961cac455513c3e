// Reading aloud, for players who cannot read yet.
import { createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { words } from "./words";

export const AloudContext = createContext(false);
export const useAloud = (): boolean => useContext(AloudContext);

export function speak(text: string): void {
  if (!("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = words.language;
  utterance.rate = 0.9;
  // Other voices send the text to a service on the internet.
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  utterance.voice =
    local.find((voice) => voice.lang.startsWith(words.language)) ?? local[0] ?? null;
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

export function useSpoken(text: string): void {
  const isAloud = useAloud();
  useEffect(() => {
    if (!isAloud) return;
    speak(text);
    return () => window.speechSynthesis?.cancel();
  }, [isAloud, text]);
}
