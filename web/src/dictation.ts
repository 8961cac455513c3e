// Speech to text, where the browser offers it.
import { useEffect, useRef, useState } from "preact/hooks";
import { useDeckLanguage } from "./deck-text";
import { regionalTag } from "./language";

/** TypeScript's own types lack it. */
type Recognition = {
  lang: string;
  interimResults: boolean;
  onresult: ((event: { results: SpeechRecognitionResultList }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
  abort(): void;
};
type Maker = new () => Recognition;

const browser = window as { SpeechRecognition?: Maker; webkitSpeechRecognition?: Maker };
const Recogniser = browser.SpeechRecognition ?? browser.webkitSpeechRecognition;

type Failure = "heardNothing" | "failed";
type Dictation = { isListening: boolean; failure?: Failure; toggle: () => void };

/** `onHear` gets the words so far, and at last the whole of them. Undefined if the browser cannot. */
export function useDictation(
  onHear: (text: string, isWhole: boolean) => void,
): Dictation | undefined {
  const [listener, setListener] = useState<Recognition>();
  const [failure, setFailure] = useState<Failure>();
  // Questions are understood in the deck's language.
  const language = useDeckLanguage();
  const latest = useRef(onHear);
  latest.current = onHear;
  // The microphone must not outlast its screen.
  useEffect(
    () => () => {
      if (listener) Object.assign(listener, { onerror: null, onend: null }).abort();
    },
    [listener],
  );
  if (!Recogniser) return undefined;

  const listen = () => {
    const recognition = new Recogniser();
    let heard = "";
    let cause: Failure | undefined;
    recognition.lang = regionalTag(language);
    recognition.interimResults = true;
    recognition.onresult = ({ results }) => {
      heard = Array.from(results, (result) => result[0]?.transcript).join("");
      latest.current(heard, false);
    };
    recognition.onerror = ({ error }) => {
      cause = error === "no-speech" || error === "aborted" ? "heardNothing" : "failed";
    };
    recognition.onend = () => {
      setListener(undefined);
      if (cause || !heard.trim()) setFailure(cause ?? "heardNothing");
      else latest.current(heard, true);
    };
    // Or Hunch would hear its own voice.
    window.speechSynthesis?.cancel();
    setFailure(undefined);
    setListener(recognition);
    recognition.start();
  };
  return {
    isListening: listener !== undefined,
    failure,
    toggle: () => (listener ? listener.stop() : listen()),
  };
}
