// A link to hand to someone, as a QR code and as text.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useSession } from "../session";
import { words } from "../words";
import { Image } from "./image";

const text = words.friends;

export function SharedLink({ address }: { address: string }): JSX.Element {
  const { url } = useSession();
  const link = url ? `${url}/${address}` : new URL(address, location.href).href;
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
      <Image src={`api/v1/qr?text=${encodeURIComponent(link)}`} alt={text.code} />
      <div class="adder">
        <label>
          <span class="unseen">{text.link}</span>
          <input ref={field} readOnly value={link} onFocus={() => field.current?.select()} />
        </label>
        <button type="button" aria-live="polite" onClick={copy}>
          {copied === link ? text.copied : text.copy}
        </button>
      </div>
      {/^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(link).hostname) && (
        <p class="advice">{text.onlyHere}</p>
      )}
    </div>
  );
}
