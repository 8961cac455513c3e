// The faces of a deck that has a picture for each, since a player has to see them to think of one.
import type { JSX } from "preact";
import { unrefused } from "../api";
import { useDeckLanguage } from "../deck-text";
import { useOutcome } from "../fetched";
import { Picture } from "../ui/picture";
import type { CastMember, Thing } from "../views";
import { portraitOf } from "../who/portrait";
import { words } from "../words";

/** Undefined until the server has said. */
export function useCast(view: { id: string; deck: string }): Thing[] | undefined {
  const fetched = useOutcome<{ cast: CastMember[] }>(`games/${view.id}/cast`);
  if (!fetched) return undefined;
  const cast = (unrefused(fetched)?.cast ?? []).map((thing) => ({
    ...thing,
    picture:
      thing.picture ?? (view.deck === "faces" ? portraitOf(thing.name, thing.traits) : undefined),
  }));
  return cast.filter(({ picture }) => picture).length * 2 > cast.length ? cast : [];
}

export const portrayed = (thing: Thing, cast: Thing[]): Thing => ({
  ...thing,
  picture: thing.picture ?? cast.find(({ name }) => name === thing.name)?.picture,
});

export function Cast({ cast }: { cast: Thing[] }): JSX.Element {
  return (
    <section
      class="cast"
      tabIndex={cast.length > 0 ? 0 : undefined}
      aria-label={words.guess.thinkOfThese}
    >
      <ul class="board" lang={useDeckLanguage()}>
        {cast.map(({ name, emoji, picture }) => (
          <li key={name}>
            <span class="face">
              <Picture name={name} emoji={emoji} portrait={picture} />
              <span class="name" dir="auto">
                {name}
              </span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}
