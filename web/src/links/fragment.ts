// A packed deck as the part of a link after #: "deck1/", then its text, deflated and in base64url.
// Links get printed, so another way to write them needs another number, and this one must still open.
const MARK = "deck1";
/** Mail and chat programs break longer ones. It bounds what is opened too. */
export const LONGEST_FRAGMENT = 30_000;
/** As in src/format/deck_packed.h. */
const MOST_TEXT_BYTES = 256 * 1024;
/** Deflate can grow a thousandfold, so it is fed this little at a time. */
const SLICE_BYTES = 64;

export type Fault = "damaged" | "tooLarge" | "newer" | "oldBrowser";

export const holdsDeck = (address: string): boolean => /^deck\d+(\/|$)/.test(address);
export const canPack = (): boolean => "CompressionStream" in globalThis;

export async function toFragment(text: string): Promise<string> {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const payload = letters.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
  // A chat program would take a last - or _ for punctuation, and leave it out of the link.
  return `#${MARK}/${payload}${/[-_]$/.test(payload) ? "/0" : ""}`;
}

/** Undefined as soon as the text proves too large. It throws if the payload is damaged. */
async function inflate(payload: string): Promise<string | undefined> {
  const letters = atob(payload.replace(/-/g, "+").replace(/_/g, "/"));
  const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  let fed = 0;
  const slices = new ReadableStream<BufferSource>({
    pull(source) {
      if (fed >= bytes.length) return source.close();
      source.enqueue(bytes.slice(fed, fed + SLICE_BYTES));
      fed += SLICE_BYTES;
    },
  });
  const reader = slices.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  for (let size = 0; size <= MOST_TEXT_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return text + decoder.decode();
    size += value.length;
    text += decoder.decode(value, { stream: true });
  }
  await reader.cancel();
  return undefined;
}

/** The name is only for asking about the deck. The core judges the text itself. */
export type Arrival = { text: string; name: string };

export async function fromFragment(address: string): Promise<Arrival | Fault> {
  if (address.length > LONGEST_FRAGMENT) return "tooLarge";
  const [mark, payload = ""] = address.split("/");
  if (mark !== MARK) return "newer";
  if (!canPack()) return "oldBrowser";
  try {
    const text = await inflate(payload);
    if (text === undefined) return "tooLarge";
    const { name } = JSON.parse(text);
    return { text, name: String(name) };
  } catch {
    return "damaged";
  }
}
