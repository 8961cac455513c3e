// What the two forms for teaching Hunch share.
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useDraft } from "../draft";
import type { Answer, View } from "../views";
import { useAloud } from "../voice";
import { words } from "../words";
import { YES_OR_NO } from "./answers";

type Typed = { name: string; question: string; answer?: Answer };

export function useLessonDraft(view: View): [Typed, (part: Partial<Typed>) => void] {
  const [typed, setTyped] = useDraft<Typed>("lesson", view.id, { name: "", question: "" });
  return [typed, (part) => setTyped({ ...typed, ...part })];
}

/** For the form's first field. A child who is read to gets no keyboard over the buttons. */
export function useFocus(): RefObject<HTMLInputElement> {
  const field = useRef<HTMLInputElement>(null);
  const isAloud = useAloud();
  useLayoutEffect(() => {
    if (!isAloud) field.current?.focus();
  }, [isAloud]);
  return field;
}

type OwnAnswerProps = { name: string; value?: Answer; onChange: (answer: Answer) => void };

/** The answer that goes with a player's own question. */
export function OwnAnswer({ name, value, onChange }: OwnAnswerProps): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{words.guess.ownAnswer(name || words.guess.yours)}</legend>
      {YES_OR_NO.map((answer) => (
        <label key={answer}>
          <input
            type="radio"
            name="answer"
            required
            checked={answer === value}
            onChange={() => onChange(answer)}
          />
          {words.answers[answer]}
        </label>
      ))}
    </fieldset>
  );
}
