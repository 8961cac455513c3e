// The editable table, a page at a time, with the tools that work on it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../ui/confirm";
import type { DeckPage, DeckQuestion, DeckThing, Edit } from "../views";
import { words } from "../words";
import { QuestionDialog, ThingDialog } from "./dialogs";
import type { Editing } from "./edits";
import { Grid, type Tools } from "./grid";
import { Pager } from "./pager";

const text = words.workshop;

type Props = { deck: DeckPage; editing: Editing };

export function Table({ deck, editing: { paging, findings, refused, edit } }: Props): JSX.Element {
  const [brush, setBrush] = useState("");

  const [thing, setThing] = useState<DeckThing>();
  const [question, setQuestion] = useState<DeckQuestion>();
  const [doomed, setDoomed] = useState<{ name: string; edit: Edit }>();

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
      <Pager axis="things" deck={deck} paging={paging} />
      <Pager axis="questions" deck={deck} paging={paging} />
      <Grid deck={deck} findings={findings} tools={tools} />
      {openThing && (
        <ThingDialog
          thing={openThing}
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
