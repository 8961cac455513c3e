// A deck on the server, shown with the edits that are still on their way to it.
import { useState } from "preact/hooks";
import { deckPath, Refusal } from "../api";
import { complain } from "../connection";
import { useFetched } from "../fetched";
import { discard, post, useLane } from "../outbox";
import type { DeckThing, Edit, WholeDeck } from "../views";

/** An edit that the server would not take. It is kept until its author has seen it again. */
export type Refused = { edit: Edit; why: string; dismiss: () => void };

export type Editing = {
  deck?: WholeDeck;
  isSaving: boolean;
  refused?: Refused;
  edit: (...edits: Edit[]) => void;
};

/** The server gives a new entry its key, so until then it has one that starts so, and cannot be edited. */
const UNSAVED = "\n";
export const isUnsaved = ({ key }: { key: string }): boolean => key.startsWith(UNSAVED);

const withCells = (thing: DeckThing, change: (cells: string[]) => unknown): DeckThing => {
  const cells = thing.cells ? thing.cells.split(",") : [];
  change(cells);
  return { ...thing, cells: cells.join() };
};

function foresee(deck: WholeDeck, edit: Edit, order: number): WholeDeck {
  const { things, questions } = deck;
  const column = questions.findIndex(({ key }) => key === edit.question);
  const changing = (change: (thing: DeckThing) => DeckThing) => ({
    ...deck,
    things: things.map((thing) => (thing.key === edit.thing ? change(thing) : thing)),
  });
  const key = UNSAVED + order;
  switch (edit.edit) {
    case "set_cell":
      return column < 0
        ? deck
        : changing((thing) =>
            withCells(thing, (cells) => cells.splice(column, 1, String(edit.cell))),
          );
    case "change_thing":
      return changing((thing) => thingAfter(thing, edit));
    case "remove_thing":
      return { ...deck, things: things.filter((thing) => thing.key !== edit.thing) };
    case "add_thing":
      return {
        ...deck,
        things: [
          ...things,
          { key, name: String(edit.name), aliases: [], cells: questions.map(() => "no").join() },
        ],
      };
    case "change_question":
      return {
        ...deck,
        questions: questions.map((each, place) => (place === column ? { ...each, ...edit } : each)),
      };
    case "remove_question":
      return column < 0
        ? deck
        : {
            ...deck,
            questions: questions.filter((_, place) => place !== column),
            things: things.map((thing) => withCells(thing, (cells) => cells.splice(column, 1))),
          };
    case "add_question":
      return {
        ...deck,
        questions: [...questions, { key, text: String(edit.text) }],
        things: things.map((thing) => withCells(thing, (cells) => cells.push("no"))),
      };
    case "set_language":
      return { ...deck, language: String(edit.language) };
    default:
      return deck;
  }
}

export const thingAfter = (thing: DeckThing, edit: Edit): DeckThing => ({
  ...thing,
  ...edit,
  aliases:
    edit.aliases === undefined
      ? thing.aliases
      : String(edit.aliases)
          .split("\n")
          .map((alias) => alias.trim()),
});

export function useDeck(name: string): Editing {
  const lane = deckPath(name);
  const [reloads, setReloads] = useState(0);
  const fetched = useFetched<WholeDeck>(lane, reloads);
  const [edited, setEdited] = useState<WholeDeck>();
  const letters = useLane<{ edits?: Edit[] }, WholeDeck>(lane, (letter, outcome) => {
    if (outcome instanceof Refusal) return letter.refusal || complain(outcome.message);
    setEdited(outcome);
    if (!outcome && !letter.leads) setReloads(reloads + 1);
  });
  const unsaved = letters.flatMap(({ body, refusal }) => (refusal ? [] : (body?.edits ?? [])));
  const letter = letters.find(({ refusal }) => refusal);
  const [first] = letter?.body?.edits ?? [];
  const known = edited ?? fetched;
  return {
    deck: known && unsaved.reduce(foresee, known),
    isSaving: unsaved.length > 0,
    refused:
      letter?.refusal && first
        ? { edit: first, why: letter.refusal, dismiss: () => discard(letter) }
        : undefined,
    edit: (...edits) =>
      post({ lane, method: "POST", path: `${lane}/edits`, body: { edits }, isPrecious: true }),
  };
}
