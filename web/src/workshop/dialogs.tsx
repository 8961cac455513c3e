// Changing one thing or one question.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Picture } from "../ui/picture";
import type { DeckQuestion, DeckThing, Edit } from "../views";
import { words } from "../words";
import { FilePicker, pictureAddress, readPhotos } from "./files";
import { thingAfter } from "./foresee";

const text = words.workshop;

type Handlers = {
  onSave: (edit: Edit) => void;
  onRemove?: () => void;
  onClose: () => void;
  refusal?: string;
};
type FormProps = Handlers & {
  title: string;
  edit: (fields: Record<string, string>) => Edit;
  children: ComponentChildren;
};

function FormDialog({
  title,
  edit,
  onSave,
  onRemove,
  onClose,
  refusal,
  children,
}: FormProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const save = (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => {
    onSave(edit(Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>));
  };
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <form method="dialog" class="teach" onSubmit={save}>
        {children}
        {refusal && (
          <p class="advice" role="alert">
            {refusal}
          </p>
        )}
        <div class="row">
          {onRemove && (
            <button type="button" class="quiet" onClick={onRemove}>
              {text.remove}
            </button>
          )}
          <button type="button" onClick={() => dialog.current?.close()}>
            {words.cancel}
          </button>
          <button type="submit" class="primary">
            {text.save}
          </button>
        </div>
      </form>
    </dialog>
  );
}

function Field({
  label,
  name,
  value,
  required,
}: {
  label: string;
  name: string;
  value?: string;
  required?: boolean;
}): JSX.Element {
  return (
    <label>
      {label}
      <input name={name} defaultValue={value} required={required} dir="auto" autocomplete="off" />
    </label>
  );
}

function GrownUp({ isSet }: { isSet?: boolean }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" name="grown_up" defaultChecked={isSet} />
      {text.grownUp}
    </label>
  );
}

/** Commas part the names, but one that the thing has already, such as "Washington, D.C.", stays whole. */
function aliasLines(typed: string, stored: string[]): string {
  const whole = stored.filter((alias) => alias.includes(",") && typed.includes(alias));
  const rest = whole.reduce((left, alias) => left.replace(alias, ""), typed);
  return [...whole, ...rest.split(",").filter((alias) => alias.trim())].join("\n");
}

/** `earlier` is a refused edit, with which the form starts again. */
type ThingProps = Handlers & { thing: DeckThing; earlier?: Edit };

export function ThingDialog({ thing: stored, earlier, ...handlers }: ThingProps): JSX.Element {
  const thing = earlier ? thingAfter(stored, earlier) : stored;
  const [picture, setPicture] = useState(earlier?.picture as string | undefined);
  const [problem, setProblem] = useState<string>();
  const shown = pictureAddress(picture ?? thing.picture);
  const aliases = thing.aliases.join(", ");
  const take = async (files: File[]) => {
    const { photos, unreadable } = await readPhotos(files.slice(0, 1));
    setPicture(photos[0]?.picture ?? picture);
    setProblem(unreadable.length ? text.unreadable(unreadable) : undefined);
  };
  const edit = ({
    aliases: typed = "",
    kind_of = "",
    popularity,
    ...fields
  }: Record<string, string>): Edit => ({
    ...fields,
    grown_up: Boolean(fields.grown_up),
    popularity: Number(popularity || 1),
    ...(typed === stored.aliases.join(", ") ? {} : { aliases: aliasLines(typed, stored.aliases) }),
    ...(kind_of === (stored.kind_name ?? "") ? {} : { kind_of: kind_of.trim() }),
    ...(picture === undefined ? {} : { picture }),
    edit: "change_thing",
    thing: thing.key,
  });
  return (
    <FormDialog title={thing.name} edit={edit} {...handlers}>
      <Field label={text.thingName} name="name" value={thing.name} required />
      <div class="row portrait">
        <Picture name={thing.name} emoji={thing.emoji} portrait={shown} />
        <FilePicker onFiles={take} accept="image/*" class="">
          {text.changePhoto}
        </FilePicker>
        {shown && (
          <button type="button" class="quiet" onClick={() => setPicture("")}>
            {text.removePhoto}
          </button>
        )}
      </div>
      {problem && <p class="advice">{problem}</p>}
      <Field label={text.aliases} name="aliases" value={aliases} />
      <Field label={text.emoji} name="emoji" value={thing.emoji} />
      <Field label={text.description} name="description" value={thing.description} />
      <Field label={text.kindOf} name="kind_of" value={thing.kind_name} />
      <label>
        {text.popularity}
        <input
          name="popularity"
          type="number"
          min="0"
          step="any"
          defaultValue={thing.popularity ?? 1}
        />
      </label>
      <GrownUp isSet={thing.grown_up} />
    </FormDialog>
  );
}

export function QuestionDialog({
  question,
  ...handlers
}: Handlers & { question: DeckQuestion }): JSX.Element {
  const edit = (fields: Record<string, string>): Edit => ({
    ...fields,
    grown_up: Boolean(fields.grown_up),
    edit: "change_question",
    question: question.key,
  });
  return (
    <FormDialog title={question.text} edit={edit} {...handlers}>
      <Field label={text.wording} name="text" value={question.text} required />
      <GrownUp isSet={question.grown_up} />
    </FormDialog>
  );
}

export function NameDialog({ name, ...handlers }: Handlers & { name: string }): JSX.Element {
  return (
    <FormDialog
      title={text.renameDeck}
      edit={(fields) => ({ ...fields, edit: "rename" })}
      {...handlers}
    >
      <Field label={text.name} name="name" value={name} required />
      <p class="muted">{text.linksStay}</p>
    </FormDialog>
  );
}
