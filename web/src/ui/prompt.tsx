import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Mixed, useDeckLanguage } from "../deck-text";
import { speak, useAloud, useSpoken } from "../voice";
import { words } from "../words";
import { Icon } from "./icon";

/** `lead` is read aloud before the text, and `trail` after it. Each may hold texts `ofDeck`. */
type Props = { text: string; lead?: string; trail?: string; endsGame?: boolean };

/** What Hunch says now: the screen's heading, announced to a screen reader and perhaps read aloud. */
export function Prompt({ text, lead, trail, endsGame }: Props): JSX.Element {
  const spoken = [lead, text, trail, endsGame && words.tapToPlayAgain].filter(Boolean).join(" ");
  const heading = useRef<HTMLHeadingElement>(null);
  const deckLanguage = useDeckLanguage();
  useSpoken(spoken);
  // When the control that was pressed has gone, the keyboard carries on from here.
  useEffect(() => {
    if (text && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [text]);
  return (
    <div class="prompt">
      <h1
        ref={heading}
        tabIndex={-1}
        aria-live="polite"
        class={text.length > 70 ? "long" : undefined}
      >
        <span key={text} dir="auto">
          <Mixed text={text} />
        </span>
      </h1>
      {useAloud() && (
        <button
          type="button"
          class="round"
          aria-label={words.sayAgain}
          onClick={() => speak(spoken, deckLanguage)}
        >
          <Icon name="speaker" />
        </button>
      )}
    </div>
  );
}
