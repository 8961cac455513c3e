import type { JSX } from "preact";
import { Image } from "./image";

const hueOf = (name: string): number =>
  [...name].reduce((hue, letter) => (hue * 31 + (letter.codePointAt(0) ?? 0) * 47) % 360, 0);

/** A portrait, or else an emoji, or else a monogram in a colour that comes from the name. */
export function Picture({
  name,
  emoji,
  portrait,
}: {
  name: string;
  emoji?: string;
  portrait?: string;
}): JSX.Element {
  if (portrait) return <Image class="picture" src={portrait} alt="" />;
  return (
    <span class="picture" aria-hidden="true" style={{ "--hue": hueOf(name) }}>
      <span class={emoji ? "emoji" : "monogram"}>{emoji ?? [...name][0]?.toUpperCase()}</span>
    </span>
  );
}
