import type { JSX } from "preact";
import { useDeckLanguage } from "../deck-text";
import type { Thing } from "../views";
import { Picture } from "./picture";

export function Reveal({ thing, isNamed }: { thing: Thing; isNamed?: boolean }): JSX.Element {
  return (
    <div class="reveal" key={thing.name} lang={useDeckLanguage()}>
      <Picture name={thing.name} emoji={thing.emoji} portrait={thing.picture} />
      {isNamed && <h2 dir="auto">{thing.name}</h2>}
      {thing.description && <p dir="auto">{thing.description}</p>}
    </div>
  );
}
