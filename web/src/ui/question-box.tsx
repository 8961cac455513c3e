// Where a player types or dictates a question.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDeckLanguage } from "../deck-text";
import { useDictation } from "../dictation";
import { useDraft } from "../draft";
import { isTouchScreen } from "../taps";
import { words } from "../words";
import { Icon } from "./icon";

const text = words.box;

const LONGEST_QUESTION = 200;

type Props = {
  /** What the draft belongs to, such as a game's id. */
  subject: string;
  /** An earlier move is on its way, so the words stay in the box. */
  isBusy: boolean;
  /** If it gives a promise, the words stay in the box until that says that they were taken. */
  onAsk: (question: string) => Promise<boolean> | undefined;
};

export function QuestionBox({ subject, isBusy, onAsk }: Props): JSX.Element {
  const [typed, setTyped] = useDraft("question", subject, "");
  const field = useRef<HTMLInputElement>(null);
  const ask = (question: string) => {
    if (isBusy || !question.trim()) return;
    const asking = onAsk(question);
    if (!asking) return setTyped("");
    // The player may have begun the next question meanwhile.
    asking.then(
      (isTaken) => isTaken && (field.current?.value ?? question) === question && setTyped(""),
    );
  };
  const dictation = useDictation((heard, isWhole) => {
    const question = heard.slice(0, LONGEST_QUESTION);
    setTyped(question);
    if (isWhole) ask(question);
  });
  // On a touch screen the keyboard would cover the questions that there are to tap.
  useLayoutEffect(() => {
    if (!isTouchScreen()) field.current?.focus({ preventScroll: true });
  }, []);
  const submit = (event: Event) => {
    event.preventDefault();
    field.current?.focus({ preventScroll: true });
    ask(typed);
  };
  return (
    <form class="question-box" onSubmit={submit}>
      <input
        ref={field}
        dir="auto"
        lang={useDeckLanguage()}
        aria-label={text.label}
        placeholder={dictation?.isListening ? text.listening : text.placeholder}
        autocomplete="off"
        enterkeyhint="send"
        maxLength={LONGEST_QUESTION}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {dictation && (
        <button
          type="button"
          class="round"
          aria-label={text.dictate}
          aria-pressed={dictation.isListening}
          onClick={dictation.toggle}
        >
          <Icon name="microphone" />
        </button>
      )}
      <button type="submit" class="round primary" aria-label={text.send} data-repeats>
        <Icon name="send" />
      </button>
      {dictation && (
        <p class="muted">
          {text.privacy} <b role="status">{dictation.failure && text[dictation.failure]}</b>
        </p>
      )}
    </form>
  );
}
