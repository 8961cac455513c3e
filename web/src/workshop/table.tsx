// The editable table, a page at a time, with the tools that work on it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/confirm";
import type { DeckQuestion, DeckThing, Edit, WholeDeck } from "../views";
import { QuestionDialog, ThingDialog } from "./dialogs";
import type { Refused } from "./edits";
import { Grid, type Tools } from "./grid";
import { text } from "./words";

type Paging = { size: number; noun: string; search: string };

/** A page of the entries, and the controls that search and turn it if there is more than one. */
function usePage<Entry>(
  all: Entry[],
  wordsOf: (entry: Entry) => string,
  { size, noun, search }: Paging,
): [Entry[], JSX.Element | false] {
  const [typed, setTyped] = useState("");
  const [wanted, setWanted] = useState(0);
  const isPaged = all.length > size;
  const found = all.filter(
    (entry) => !isPaged || wordsOf(entry).toLowerCase().includes(typed.trim().toLowerCase()),
  );
  const first = size * Math.max(0, Math.min(wanted, Math.ceil(found.length / size) - 1));
  const turn = (label: string, step: number, isPossible: boolean) => (
    <button
      type="button"
      class="quiet"
      data-repeats
      aria-label={`${label}: ${noun}`}
      disabled={!isPossible}
      onClick={() => setWanted(first / size + step)}
    >
      {label}
    </button>
  );
  const controls = isPaged && (
    <div class="fields">
      <input
        aria-label={search}
        placeholder={search}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <span class="row">
        {turn(text.previous, -1, first > 0)}
        {text.range(
          noun,
          Math.min(first + 1, found.length),
          Math.min(first + size, found.length),
          found.length,
        )}
        {turn(text.next, 1, first + size < found.length)}
      </span>
    </div>
  );
  return [found.slice(first, first + size), controls];
}

const THINGS: Paging = { size: 64, noun: text.things, search: text.findThing };
const QUESTIONS: Paging = { size: 30, noun: text.questions, search: text.findQuestion };

type Props = { deck: WholeDeck; refused?: Refused; edit: (...edits: Edit[]) => void };

export function Table({ deck, refused, edit }: Props): JSX.Element {
  const [brush, setBrush] = useState("");

  const [thing, setThing] = useState<DeckThing>();
  const [question, setQuestion] = useState<DeckQuestion>();
  const [doomed, setDoomed] = useState<{ name: string; edit: Edit }>();
  const [things, thingPager] = usePage(deck.things, ({ name }) => name, THINGS);
  const [questions, questionPager] = usePage(deck.questions, (each) => each.text, QUESTIONS);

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
  };
  // A refused Save opens its form again, as it was filled in.
  const earlier = thing || question ? undefined : refused;
  const refusedThing =
    earlier?.edit.edit === "change_thing" &&
    deck.things.find(({ key }) => key === earlier.edit.thing);
  const refusedQuestion =
    earlier?.edit.edit === "change_question" &&
    deck.questions.find(({ key }) => key === earlier.edit.question);
  const openThing = thing ?? refusedThing;
  const openQuestion = question ?? (refusedQuestion && { ...refusedQuestion, ...earlier?.edit });
  const close = () => {
    setThing(undefined);
    setQuestion(undefined);
    earlier?.dismiss();
  };
  const handlers = (name: string, removal: Edit) => ({
    refusal: earlier?.why,
    onClose: close,
    onSave: (change: Edit) => {
      close();
      edit(change);
    },
    onRemove: () => {
      close();
      setDoomed({ name, edit: removal });
    },
  });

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
      </div>
      {thingPager}
      {questionPager}
      <Grid
        deck={deck}
        things={things}
        questions={questions}
        findings={deck.findings}
        tools={tools}
      />
      {openThing && (
        <ThingDialog
          thing={openThing}
          things={deck.things}
          earlier={earlier?.edit}
          {...handlers(openThing.name, { edit: "remove_thing", thing: openThing.key })}
        />
      )}
      {openQuestion && (
        <QuestionDialog
          question={openQuestion}
          {...handlers(openQuestion.text, { edit: "remove_question", question: openQuestion.key })}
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
