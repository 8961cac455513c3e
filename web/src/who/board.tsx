// Faces as cards that flip down.
import type { JSX } from "preact";
import { Mixed, ofDeck, useDeckLanguage } from "../deck-text";
import { Picture } from "../ui/picture";
import type { DeckQuestion, DuelView, Face, Portrayed } from "../views";
import { words } from "../words";
import { portraitOf } from "./portrait";

/** All that it takes to draw a board's faces. */
type Cast = { deck: string; questions: DeckQuestion[] };

const traitsOf = (view: Cast, face: Portrayed): DeckQuestion[] =>
  face.traits.flatMap((number) => view.questions[number - 1] ?? []);

const portraitIn = (view: Cast, face: Portrayed): string | undefined =>
  view.deck === "faces"
    ? portraitOf(
        face.name,
        traitsOf(view, face).map(({ key }) => key),
      )
    : undefined;

const traitText = ({ key }: DeckQuestion): string =>
  Object.entries(words.traits).find(([known]) => known === key)?.[1] ?? key.replace(/_/g, " ");

/** What a sighted player would see in a portrait, or else the questions to which the face says yes. */
const describe = (view: Cast, face: Portrayed, mark = (text: string) => text): string =>
  view.deck === "faces"
    ? traitsOf(view, face).map(traitText).join(", ")
    : traitsOf(view, face)
        .map(({ text }) => `${mark(text)} ${words.answers.yes}.`)
        .join(" ");

export const Description = ({ view, face }: { view: Cast; face: Portrayed }): JSX.Element => (
  <Mixed text={describe(view, face, ofDeck)} />
);

export const faceNamed = (view: DuelView, name?: string): Face | undefined =>
  view.faces.find((face) => face.name === name);

/** By number, since two names may share a word. */
export const numberOf = (view: DuelView, face: Face): number => view.faces.indexOf(face) + 1;

/** The words that name the opponent: the computer says "I", and a friend is spoken of. */
export const voiceOf = (view: DuelView): typeof words.who | typeof words.friends =>
  view.game === "who" ? words.who : words.friends;

export function Card({ view, face }: { view: Cast; face: Portrayed }): JSX.Element {
  const portrait = face.picture ?? portraitIn(view, face);
  return (
    <span class="face">
      <Picture name={face.name} emoji={face.emoji} portrait={portrait} />
      <span class="name" dir="auto" lang={useDeckLanguage()}>
        {face.name}
      </span>
    </span>
  );
}

/** Without `onChoose` the faces cannot be tapped just now. With `flips` those that are down can. */
export function Board({
  view,
  flips,
  onChoose,
}: {
  view: DuelView;
  flips?: boolean;
  onChoose?: (face: Face) => void;
}): JSX.Element {
  return (
    <ul class={flips ? "board flips" : "board"}>
      {view.faces.map((face) => (
        <li key={face.name} class={face.standing ? undefined : "down"}>
          <button
            type="button"
            class={view.awaited?.face === numberOf(view, face) ? "awaited" : undefined}
            disabled={!(face.standing || flips) || !onChoose}
            title={describe(view, face)}
            onClick={() => onChoose?.(face)}
          >
            <Card view={view} face={face} />
            <span class="unseen">
              {face.standing ? <Description view={view} face={face} /> : words.who.down}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}

export function OpponentBoard({ view }: { view: DuelView }): JSX.Element {
  return (
    <section class="card theirs">
      <h2>
        {voiceOf(view).myBoard(view.faces.filter((face) => face.standing_for_opponent).length)}
      </h2>
      <ul class="board small">
        {view.faces.map((face) => (
          <li
            key={face.name}
            class={face.standing_for_opponent ? undefined : "down"}
            aria-hidden={!face.standing_for_opponent}
          >
            <Card view={view} face={face} />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Secrets({ view }: { view: DuelView }): JSX.Element {
  const secrets = [
    { caption: voiceOf(view).iWas, face: faceNamed(view, view.secret) },
    { caption: words.who.youWere, face: faceNamed(view, view.you) },
  ];
  return (
    <div class="secrets">
      {secrets.map(({ caption, face }) => (
        <figure key={caption}>
          <figcaption>{caption}</figcaption>
          {face && <Card view={view} face={face} />}
        </figure>
      ))}
    </div>
  );
}
