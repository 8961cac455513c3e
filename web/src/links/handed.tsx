// A whole link to copy, with its QR code where it fits in one.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Image } from "../ui/image";
import { words } from "../words";

const text = words.friends;

/** As in app/api/qr.c. */
const LONGEST_IN_CODE = 1700;

export const fitsCode = (link: string): boolean => link.length <= LONGEST_IN_CODE;
export const isLocal = (link: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname);

type Props = { link: string; children?: ComponentChildren };

export function HandedLink({ link, children }: Props): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const copy = async () => {
    field.current?.select();
    // A page on a school's network is no secure context, and so has no clipboard.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) return;
    setCopied(link);
  };
  return (
    <div class="shared-link">
      {fitsCode(link) && (
        <Image src={`api/v1/qr?text=${encodeURIComponent(link)}`} alt={text.code} />
      )}
      <div class="adder">
        <label>
          <span class="unseen">{text.link}</span>
          <input ref={field} readOnly value={link} onFocus={() => field.current?.select()} />
        </label>
        <button type="button" aria-live="polite" onClick={copy}>
          {copied === link ? text.copied : text.copy}
        </button>
      </div>
      {children}
    </div>
  );
}
