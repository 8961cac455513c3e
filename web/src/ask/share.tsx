// The result that spoils nothing, and the button that hands it on.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { isTouchScreen } from "../taps";
import { words } from "../words";

export function SharedResult({ result }: { result: string }): JSX.Element {
  const shown = useRef<HTMLParagraphElement>(null);
  const [isCopied, setCopied] = useState(false);
  // A page on a school's network is no secure context, and so has only this way.
  const copySelection = () => {
    if (shown.current) getSelection()?.selectAllChildren(shown.current);
    setCopied(document.execCommand("copy"));
  };
  const copy = () =>
    navigator.clipboard
      ? navigator.clipboard.writeText(result).then(() => setCopied(true), copySelection)
      : copySelection();
  const share = () =>
    "share" in navigator && isTouchScreen()
      ? navigator.share({ text: result }).catch(({ name }) => name === "AbortError" || copy())
      : copy();
  return (
    <div class="shared-result">
      <p class="result" ref={shown}>
        {result}
      </p>
      <button type="button" aria-live="polite" onClick={share}>
        {isCopied ? words.friends.copied : words.ask.share}
      </button>
    </div>
  );
}
