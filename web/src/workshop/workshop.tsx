// One deck: adding to it, seeing what it lacks, and taking it to play, to paper or to a file.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { printAddress } from "../address";
import { call, deckPath } from "../api";
import { useStart } from "../game";
import { useAttempt } from "../trouble";
import { Confirm } from "../ui/confirm";
import { duelOptions } from "../who/settings";
import { useDeck } from "./edits";
import { FilePicker, readPhotos, useDrop } from "./files";
import { FindingsList, LanguageField } from "./parts";
import { Table } from "./table";
import { text } from "./words";

function Adder({
  label,
  action,
  onAdd,
}: {
  label: string;
  action: string;
  onAdd: (typed: string) => void;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    onAdd(typed);
    setTyped("");
  };
  return (
    <form class="adder" onSubmit={add}>
      <label>
        {label}
        <input
          required
          dir="auto"
          autocomplete="off"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" aria-label={action}>
        {text.add}
      </button>
    </form>
  );
}

function Actions({ name, isSaving }: { name: string; isSaving: boolean }): JSX.Element {
  const start = useStart();
  const attempt = useAttempt();
  const [isDoubting, setDoubting] = useState(false);
  const remove = () =>
    attempt(async () => {
      await call("DELETE", deckPath(name));
      location.replace("#");
    });
  return (
    <div class="actions">
      <button
        type="button"
        class="primary"
        disabled={isSaving}
        onClick={() => start({ game: "guess", deck: name })}
      >
        {text.guess}
      </button>
      <button
        type="button"
        class="primary"
        disabled={isSaving}
        onClick={() => start(duelOptions(name))}
      >
        {text.who}
      </button>
      <a class="button" href={printAddress(name)}>
        {text.print}
      </a>
      <a class="button quiet" href={`api/v1/${deckPath(name)}/file?format=json`} download>
        {text.exportJson}
      </a>
      <a class="button quiet" href={`api/v1/${deckPath(name)}/file?format=csv`} download>
        {text.exportCsv}
      </a>
      <button type="button" class="quiet" onClick={() => setDoubting(true)}>
        {text.removeDeck}
      </button>
      {isDoubting && (
        <Confirm
          title={text.sureToRemoveDeck(name)}
          action={text.remove}
          onAgree={remove}
          onClose={() => setDoubting(false)}
        />
      )}
    </div>
  );
}

export function Workshop({ name }: { name: string }): JSX.Element {
  const { deck, unsaved, edit } = useDeck(name);
  const [unreadable, setUnreadable] = useState<string[]>([]);
  const addPhotos = async (files: File[]) => {
    const read = await readPhotos(files);
    setUnreadable(read.unreadable);
    if (read.photos.length > 0)
      edit(...read.photos.map((photo) => ({ edit: "add_photo", ...photo })));
  };
  const isOver = useDrop(addPhotos);
  return (
    <main class="stacked">
      <section class="card">
        <div class="title">
          <h1 dir="auto">{name}</h1>
          {deck && (
            <p class="muted" role="status">
              {text.size(deck.things.length, deck.questions.length)}.{" "}
              {unsaved.length ? text.saving : text.saved}
            </p>
          )}
        </div>
        <Actions name={name} isSaving={unsaved.length > 0} />
      </section>
      {deck && (
        <section class="card">
          <div class="fields">
            <Adder
              label={text.newQuestion}
              action={text.addQuestion}
              onAdd={(typed) => edit({ edit: "add_question", text: typed })}
            />
            <Adder
              label={text.newThing}
              action={text.addThing}
              onAdd={(typed) => edit({ edit: "add_thing", name: typed })}
            />
            <FilePicker onFiles={addPhotos} accept="image/*" class={isOver ? "gold" : ""}>
              {text.addPhotos}
            </FilePicker>
            <LanguageField
              value={deck.language}
              onChange={(language) => edit({ edit: "set_language", language })}
            />
          </div>
          {unreadable.length > 0 && <p class="advice">{text.unreadable(unreadable)}</p>}
          {deck.things.length + deck.questions.length === 0 ? (
            <p class="muted">{text.empty}</p>
          ) : (
            <Table deck={deck} unsaved={unsaved} edit={edit} />
          )}
          {/* Below the table, so that no cell moves from under a finger when they change. */}
          <div aria-live="polite">
            {deck.things.length > 1 && <FindingsList findings={deck.findings} />}
          </div>
        </section>
      )}
    </main>
  );
}
