// The editable table, a page at a time, with the tools that work on it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/confirm";
import type { DeckQuestion, DeckThing, Edit, WholeDeck } from "../views";
import { QuestionDialog, ThingDialog } from "./dialogs";
import { Grid, type Tools } from "./grid";
import { text } from "./words";

/** The entries that the search finds, or all if it finds none, a page at a time. */
function usePage<Entry>(
  all: Entry[],
  isFound: (entry: Entry) => boolean,
  size: number,
  noun: string,
): [Entry[], JSX.Element | false] {
  const [wanted, setWanted] = useState(0);
  const found = all.some(isFound) ? all.filter(isFound) : all;
  const first = size * Math.min(wanted, Math.ceil(found.length / size) - 1);
  const turn = (label: string, step: number, isPossible: boolean) => (
    <button
      type="button"
      class="quiet"
      aria-label={`${label}: ${noun}`}
      disabled={!isPossible}
      onClick={() => setWanted(first / size + step)}
    >
      {label}
    </button>
  );
  const pager = found.length > size && (
    <span class="row">
      {turn(text.previous, -1, first > 0)}
      {text.range(noun, first + 1, Math.min(first + size, found.length), found.length)}
      {turn(text.next, 1, first + size < found.length)}
    </span>
  );
  return [found.slice(Math.max(first, 0), first + size), pager];
}

const THINGS_A_PAGE = 64;
const QUESTIONS_A_PAGE = 30;

type Props = { deck: WholeDeck; unsaved: Edit[]; edit: (...edits: Edit[]) => void };

export function Table({ deck, unsaved, edit }: Props): JSX.Element {
  const [brush, setBrush] = useState("");
  const [search, setSearch] = useState("");
  const [thing, setThing] = useState<DeckThing>();
  const [question, setQuestion] = useState<DeckQuestion>();
  const [doomed, setDoomed] = useState<{ name: string; edit: Edit }>();
  const has = (words: string) => words.toLowerCase().includes(search.trim().toLowerCase());
  const [things, thingPager] = usePage(
    deck.things,
    ({ name }) => has(name),
    THINGS_A_PAGE,
    text.things,
  );
  const [questions, questionPager] = usePage(
    deck.questions,
    (each) => has(each.text),
    QUESTIONS_A_PAGE,
    text.questions,
  );

  const tools: Tools = {
    onThing: setThing,
    onQuestion: setQuestion,
    onCell: (row, column, cell) =>
      edit({
        edit: "set_cell",
        thing: row.key,
        question: column.key,
        cell: brush || (cell === "yes" ? "no" : "yes"),
      }),
    pending: (row, column) =>
      unsaved
        .filter(
          (each) =>
            each.edit === "set_cell" && each.thing === row.key && each.question === column.key,
        )
        .pop()?.cell,
  };
  const close = () => {
    setThing(undefined);
    setQuestion(undefined);
  };
  const askToRemove = (name: string, removal: Edit) => () => {
    close();
    setDoomed({ name, edit: removal });
  };
  const shown = things.map((each) => ({
    ...each,
    picture: each.picture && `api/v1/pictures/${each.picture}`,
  }));
  const isLarge = deck.things.length > THINGS_A_PAGE || deck.questions.length > QUESTIONS_A_PAGE;

  return (
    <>
      <div class="fields">
        <label class="inline">
          {text.brush}
          <select value={brush} onChange={(event) => setBrush(event.currentTarget.value)}>
            {Object.entries({ "": text.flip, ...text.cells }).map(([cell, label]) => (
              <option key={cell} value={cell}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {isLarge && (
          <input
            aria-label={text.search}
            placeholder={text.search}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )}
        {thingPager}
        {questionPager}
      </div>
      <Grid
        deck={deck}
        things={shown}
        questions={questions}
        findings={deck.findings}
        tools={tools}
      />
      {thing && (
        <ThingDialog
          thing={thing}
          onSave={edit}
          onClose={close}
          onRemove={askToRemove(thing.name, { edit: "remove_thing", thing: thing.key })}
        />
      )}
      {question && (
        <QuestionDialog
          question={question}
          onSave={edit}
          onClose={close}
          onRemove={askToRemove(question.text, { edit: "remove_question", question: question.key })}
        />
      )}
      {doomed && (
        <Confirm
          title={text.sureToRemove(doomed.name)}
          action={text.remove}
          onAgree={() => edit(doomed.edit)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
