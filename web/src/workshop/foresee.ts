// How a page of a deck will look after an edit, as far as that takes no rule of the game.
import type { DeckPage, DeckThing, Edit } from "../views";
import { type Axis, PAGE_SIZES } from "./paging";

/** The server gives a new entry its key, so until then it has one that starts so, and cannot be edited. */
const UNSAVED = "\n";
export const isUnsaved = ({ key }: { key: string }): boolean => key.startsWith(UNSAVED);

const withCells = (thing: DeckThing, change: (cells: string[]) => unknown): DeckThing => {
  const cells = thing.cells ? thing.cells.split(",") : [];
  change(cells);
  return { ...thing, cells: cells.join() };
};

export const thingAfter = (thing: DeckThing, edit: Edit): DeckThing => ({
  ...thing,
  ...edit,
  kind_name: edit.kind_of === undefined ? thing.kind_name : String(edit.kind_of),
  aliases:
    edit.aliases === undefined
      ? thing.aliases
      : String(edit.aliases)
          .split("\n")
          .map((alias) => alias.trim()),
});

function withOneFewer(deck: DeckPage, axis: Axis): DeckPage {
  const { first, found, total } = deck.page[axis];
  return { ...deck, page: { ...deck.page, [axis]: { first, found: found - 1, total: total - 1 } } };
}

/** Only the server can say whether a search finds the new entry. */
function withOneMore(deck: DeckPage, axis: Axis): DeckPage {
  const { first, found, total } = deck.page[axis];
  const span = { first, found: found === total ? found + 1 : found, total: total + 1 };
  return { ...deck, page: { ...deck.page, [axis]: span } };
}

/** A new entry goes to the end of the deck. */
const showsNewEntry = (deck: DeckPage, axis: Axis): boolean =>
  deck.page[axis].first + deck[axis].length === deck.page[axis].total &&
  deck[axis].length < PAGE_SIZES[axis];

function afterEdit(deck: DeckPage, edit: Edit, key: string): DeckPage {
  const { things, questions } = deck;
  const column = questions.findIndex((question) => question.key === edit.question);
  const changing = (change: (thing: DeckThing) => DeckThing) => ({
    ...deck,
    things: things.map((thing) => (thing.key === edit.thing ? change(thing) : thing)),
  });
  switch (edit.edit) {
    case "set_cell":
      return column < 0
        ? deck
        : changing((thing) =>
            withCells(thing, (cells) => cells.splice(column, 1, String(edit.cell))),
          );
    case "change_thing":
      return changing((thing) => thingAfter(thing, edit));
    case "remove_thing": {
      const kept = things.filter((thing) => thing.key !== edit.thing);
      return kept.length < things.length ? { ...withOneFewer(deck, "things"), things: kept } : deck;
    }
    case "add_thing": {
      const counted = withOneMore(deck, "things");
      if (!showsNewEntry(deck, "things")) return counted;
      const cells = questions.map(() => "no").join();
      return {
        ...counted,
        things: [...things, { key, name: String(edit.name), aliases: [], cells }],
      };
    }
    case "change_question":
      return {
        ...deck,
        questions: questions.map((each, place) => (place === column ? { ...each, ...edit } : each)),
      };
    case "remove_question":
      return column < 0
        ? deck
        : {
            ...withOneFewer(deck, "questions"),
            questions: questions.filter((_, place) => place !== column),
            things: things.map((thing) => withCells(thing, (cells) => cells.splice(column, 1))),
          };
    case "add_question": {
      const counted = withOneMore(deck, "questions");
      if (!showsNewEntry(deck, "questions")) return counted;
      return {
        ...counted,
        questions: [...questions, { key, text: String(edit.text) }],
        things: things.map((thing) => withCells(thing, (cells) => cells.push("no"))),
      };
    }
    case "set_language":
      return { ...deck, language: String(edit.language) };
    default:
      return deck;
  }
}

type EditLetter = { key: string; body?: { edits?: Edit[] } };

export const foresee = (deck: DeckPage, { key, body }: EditLetter): DeckPage =>
  (body?.edits ?? []).reduce(
    (before, edit, order) => afterEdit(before, edit, `${UNSAVED}${key} ${order}`),
    deck,
  );
