// One deck: adding to it, seeing what it lacks, and taking it to play, to paper or to a file.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { HOME, printAddress, workshopAddress } from "../address";
import { deckPath } from "../api";
import { startAsking } from "../ask/starting";
import { complain } from "../connection";
import { useDraft } from "../draft";
import { start } from "../game";
import { post } from "../outbox";
import { useTitles } from "../titles";
import { Confirm } from "../ui/confirm";
import { Download } from "../ui/download";
import type { Edit } from "../views";
import { deckSize, words } from "../words";
import { NameDialog } from "./dialogs";
import { type Editing, useDeck } from "./edits";
import { FilePicker, readPhotos, useDrop } from "./files";
import { FindingsList, LanguageField } from "./parts";
import { saveAsGame } from "./saved-game";
import { Table } from "./table";

const text = words.workshop;

type AdderProps = {
  deck: string;
  kind: "add_thing" | "add_question";
  label: string;
  action: string;
  editing: Editing;
};

function Adder({ deck, kind, label, action, editing: { edit, refused } }: AdderProps): JSX.Element {
  const field = kind === "add_thing" ? "name" : "text";
  const [typed, setTyped] = useDraft(kind, deck, "");
  // What was refused comes back into the field, unless something else is being typed there.
  useLayoutEffect(() => {
    if (refused?.edit.edit !== kind || typed) return;
    setTyped(String(refused.edit[field]));
    complain(refused.why);
    refused.dismiss();
  });
  const add = (event: Event) => {
    event.preventDefault();
    edit({ edit: kind, [field]: typed });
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

type ActionsProps = { name: string; title: string; comesBack?: boolean; isSaving: boolean };

function Actions({ name, title, comesBack, isSaving }: ActionsProps): JSX.Element {
  const [isDoubting, setDoubting] = useState(false);
  const [isRenaming, setRenaming] = useState(false);
  const [wanted, setWanted] = useState(name);
  const path = deckPath(name);
  const rename = ({ name: typed }: Edit) => {
    const body = { name: String(typed).trim() };
    setWanted(body.name);
    if (body.name !== name)
      post({ lane: path, method: "PATCH", path, body }, workshopAddress(body.name));
  };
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
      <button type="button" class="primary" disabled={isSaving} onClick={() => startAsking(name)}>
        {text.ask}
      </button>
      <button
        type="button"
        class="primary"
        disabled={isSaving}
        onClick={() => start({ game: "who", deck: name })}
      >
        {text.who}
      </button>
      <a class="button" href={printAddress(name)}>
        {text.print}
      </a>
      <button type="button" disabled={isSaving} onClick={() => saveAsGame(name)}>
        {text.saveAsGame}
      </button>
      <Download class="button quiet" path={`${path}/file?format=json`}>
        {text.exportJson}
      </Download>
      <Download class="button quiet" path={`${path}/file?format=csv`}>
        {text.exportCsv}
      </Download>
      {!comesBack && (
        <button type="button" class="quiet" onClick={() => setRenaming(true)}>
          {text.renameDeck}
        </button>
      )}
      <button type="button" class="quiet" onClick={() => setDoubting(true)}>
        {comesBack ? text.resetDeck : text.removeDeck}
      </button>
      {isRenaming && (
        <NameDialog name={wanted} onSave={rename} onClose={() => setRenaming(false)} />
      )}
      {isDoubting && (
        <Confirm
          title={(comesBack ? text.sureToResetDeck : text.sureToRemoveDeck)(title)}
          action={comesBack ? text.reset : text.remove}
          onAgree={() => post({ lane: path, method: "DELETE", path }, HOME)}
          onClose={() => setDoubting(false)}
        />
      )}
    </div>
  );
}

/** `opening` is the query of the page to show first. */
export function Workshop({ name, opening }: { name: string; opening: string }): JSX.Element {
  const title = useTitles()(name);
  const editing = useDeck(name, opening);
  const { deck, findings, offer, notes, isSaving, refused, edit } = editing;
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
          <h1 dir="auto">{title}</h1>
          {deck && (
            <p class="muted" role="status">
              {deckSize(deck.page.things.total, deck.page.questions.total)}.{" "}
              {isSaving ? text.saving : !refused && text.saved}
            </p>
          )}
        </div>
        <Actions name={name} title={title} comesBack={deck?.comes_back} isSaving={isSaving} />
      </section>
      {deck && (
        <section class="card">
          <div class="fields">
            <Adder
              label={text.newQuestion}
              action={text.addQuestion}
              deck={name}
              kind="add_question"
              editing={editing}
            />
            <Adder
              label={text.newThing}
              action={text.addThing}
              deck={name}
              kind="add_thing"
              editing={editing}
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
          {notes.map((note) => (
            <p class="advice" key={note}>
              {note}
            </p>
          ))}
          {refused && (
            <p class="advice actions" role="alert">
              {text.notSaved(refused.why)}
              <button type="button" onClick={refused.dismiss}>
                {words.close}
              </button>
            </p>
          )}
          {deck.page.things.total + deck.page.questions.total === 0 ? (
            <p class="muted">{text.empty}</p>
          ) : (
            <Table deck={deck} editing={editing} />
          )}
          {/* Below the table, so that no cell moves from under a finger when they change. */}
          <div aria-live="polite">
            {findings && deck.page.things.total > 1 && <FindingsList findings={findings} />}
            {offer && (
              <button type="button" disabled={offer.isBusy} onClick={offer.accept}>
                {offer.isBusy ? text.checking : text.check}
              </button>
            )}
          </div>
        </section>
      )}
    </main>
  );
}
