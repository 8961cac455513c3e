// From files to a deck, by way of a preview. The server reads the table and matches the photos.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { workshopAddress } from "../address";
import { type Choice, call, orRefusal, Refusal, unrefused } from "../api";
import { attempt } from "../connection";
import { useLanguage } from "../language";
import { post } from "../outbox";
import type { Preview } from "../views";
import { deckSize, playersLanguage, words } from "../words";
import { type Changes, Roles, Wordings, wordingsFor } from "./adjust";
import { FilePicker, isPhoto, type Photo, readAsUrl, readPhotos, useDrop } from "./files";
import { Grid } from "./grid";
import { EncodingField, FindingsList, FootnotesField, LanguageField } from "./parts";

const text = words.workshop;

/** In base64 this fits the 32 MiB that the server takes. */
const MOST_MEBIBYTES = 23;

type Settled = { doubt: Refusal; choice: Choice };
/** `file` is the table as a data URL. */
type Source = {
  file?: string;
  photos: Photo[];
  language?: string;
  encoding?: string;
  footnotes?: string;
  settled: Settled[];
  roles: Changes;
};
const UNCHANGED: Changes = new Map();
const NOTHING: Source = { photos: [], settled: [], roles: UNCHANGED };

/** A table shows its language by itself. Without one, the deck is in its author's. */
const languageOf = ({ language, file }: Source): string | undefined =>
  language ?? (file === undefined ? playersLanguage() : undefined);

function optionsOf(source: Source): object {
  const { encoding, footnotes, settled, roles } = source;
  const chosen = Object.fromEntries(settled.map(({ choice }) => [choice.option, choice.value]));
  const columns = [chosen.columns ?? [], [...roles].map((pair) => pair.join("="))].flat().join(",");
  return {
    language: languageOf(source),
    encoding,
    footnotes,
    ...chosen,
    columns: columns || undefined,
  };
}

type DoubtProps = { doubt: Refusal; chosen?: Choice; onChoose: (choice: Choice) => void };

function Doubt({ doubt, chosen, onChoose }: DoubtProps): JSX.Element {
  return (
    <div class="advice doubt">
      {doubt.choices.length > 0 && <h2>{chosen ? text.settled : text.unclear}</h2>}
      <p>{doubt.message}</p>
      {doubt.choices.map((choice) => (
        <button
          type="button"
          key={choice.value}
          class={choice === chosen ? "primary" : undefined}
          aria-pressed={chosen && choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {choice.option === "sheet"
            ? choice.value
            : choice.meaning.charAt(0).toUpperCase() + choice.meaning.slice(1)}
        </button>
      ))}
    </div>
  );
}

function usePreview(source: Source): Preview | Refusal | undefined {
  const [outcome, setOutcome] = useState<{ of: Source; is: Preview | Refusal }>();
  const language = useLanguage();
  useEffect(() => {
    if (source.file === undefined && source.photos.length === 0) return;
    let isWanted = true;
    const photos = source.photos.map(({ file }) => ({ file }));
    attempt(async () => {
      const asked = { ...optionsOf(source), file: source.file, photos, preview: true };
      const is = await orRefusal(
        call<Preview>("POST", "decks", asked, { isWanted: () => isWanted }),
      );
      if (isWanted) setOutcome({ of: source, is });
    });
    return () => {
      isWanted = false;
    };
  }, [source, language]);
  return outcome?.of === source ? outcome.is : undefined;
}

/** The last preview that this file had. */
function useLatest(preview: Preview | undefined, file: string | undefined): Preview | undefined {
  const latest = useRef({ preview, file });
  if (preview || latest.current.file !== file) latest.current = { preview, file };
  return latest.current.preview;
}

type UnderstoodProps = { preview: Preview; photos: Photo[]; wordings: Changes };

function Understood({ preview, photos, wordings }: UnderstoodProps): JSX.Element {
  const { sample, notes, findings } = preview;
  const questions = sample.questions.map((question) => ({
    ...question,
    text: wordings.get(question.key) ?? question.text,
  }));
  const { places, unmatched, without_photo } = preview.photos;
  const things = sample.things.map((thing) => ({
    ...thing,
    picture: photos[places[thing.key] ?? -1]?.picture ?? thing.picture,
  }));
  const isCut = things.length < preview.things || sample.questions.length < preview.questions;
  return (
    <section class="card">
      <h2>{deckSize(preview.things, preview.questions)}</h2>
      {unmatched.length > 0 && <p class="advice">{text.unmatched(unmatched)}</p>}
      {without_photo.length > 0 && <p class="advice">{text.withoutPhoto(without_photo)}</p>}
      {findings && preview.questions > 0 && <FindingsList findings={findings} />}
      <Grid
        deck={{ ...sample, things, questions }}
        findings={preview.questions > 0 ? findings : undefined}
      />
      {isCut && <p class="muted">{text.partly}</p>}
      {notes.length > 0 && (
        <>
          <h2>{text.understood}</h2>
          <ul class="muted">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

export function NewDeck(): JSX.Element {
  const [name, setName] = useState("");
  const [source, setSource] = useState(NOTHING);
  const [problems, setProblems] = useState<string[]>([]);
  const [isReading, setReading] = useState(false);
  const outcome = usePreview(source);
  const hasFiles = source.file !== undefined || source.photos.length > 0;
  const preview = unrefused(outcome);
  const [typed, setTyped] = useState(UNCHANGED);
  const wordings = wordingsFor(preview, typed);
  // The controls stay while the next preview loads, and if a change is refused it can be undone.
  const adjustable = useLatest(preview, source.file);
  // Later doubts may hang on an earlier choice, so they are asked again.
  const settle = (place: number, doubt: Refusal) => (choice: Choice) =>
    setSource((before) => ({
      ...before,
      settled: [...before.settled.slice(0, place), { doubt, choice }],
    }));

  const take = async (files: File[]) => {
    setReading(true);
    const [table, ...others] = files.filter((file) => !isPhoto(file));
    const { photos, unreadable } = await readPhotos(files.filter(isPhoto));
    const isTooLarge = table && table.size > MOST_MEBIBYTES << 20;
    const file = table && !isTooLarge ? await readAsUrl(table).catch(() => undefined) : undefined;
    if (table && !isTooLarge && file === undefined) unreadable.push(table.name);
    setProblems([
      ...(isTooLarge ? [text.tooLarge(table.name, MOST_MEBIBYTES)] : []),
      ...(others.length ? [text.oneTable(others.map((other) => other.name))] : []),
      ...(unreadable.length ? [text.unreadable(unreadable)] : []),
    ]);
    if (table) setName((typed) => typed || table.name.replace(/(.)\.[^.]*$/, "$1"));
    setSource((before) => ({
      // What was chosen for one table says nothing of another.
      ...(file === undefined ? before : { ...NOTHING, file, language: before.language }),
      photos: [
        ...before.photos.filter(
          (old) =>
            !photos.some((photo) => photo.file === old.file && photo.picture === old.picture),
        ),
        ...photos,
      ],
    }));
    if (file !== undefined) setTyped(UNCHANGED);
    setReading(false);
  };
  const isOver = useDrop(take);

  const create = (event: Event) => {
    event.preventDefault();
    const body = {
      ...optionsOf(source),
      name: name.trim(),
      file: source.file,
      photos: source.photos,
      wordings: Object.fromEntries(wordings),
    };
    post({ lane: "decks", method: "POST", path: "decks", body }, workshopAddress(body.name));
  };

  return (
    <main class="stacked">
      <section class="card">
        <h1>{text.make}</h1>
        <p class="muted">{text.invitation}</p>
        <FilePicker
          onFiles={take}
          class={`drop ${isOver ? "over" : ""} ${hasFiles ? "small" : ""}`}
        >
          {text.dropAnything}
          <small>{text.kinds}</small>
        </FilePicker>
        <form class="fields" onSubmit={create}>
          <label>
            {text.name}
            <input
              required
              maxLength={100}
              dir="auto"
              value={name}
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </label>
          <LanguageField
            value={languageOf(source) ?? preview?.sample.language ?? playersLanguage()}
            onChange={(language) => setSource({ ...source, language })}
          />
          {source.file !== undefined && (
            <EncodingField
              value={source.encoding}
              onChange={(name) =>
                setSource({ ...source, encoding: name || undefined, settled: [] })
              }
            />
          )}
          {(adjustable?.footnotes_cut || source.footnotes) && (
            <FootnotesField
              value={source.footnotes}
              onChange={(footnotes) => setSource({ ...source, footnotes })}
            />
          )}
          <button type="submit" class="primary" disabled={isReading || (hasFiles && !preview)}>
            {hasFiles ? text.create : text.startEmpty}
          </button>
          {hasFiles && (
            <button type="button" class="quiet" onClick={() => setSource(NOTHING)}>
              {text.startOver}
            </button>
          )}
        </form>
        {adjustable && (
          <>
            <Roles
              preview={adjustable}
              changes={source.roles}
              onChange={(roles) => setSource({ ...source, roles })}
            />
            <Wordings preview={adjustable} changes={typed} onChange={setTyped} />
          </>
        )}
        <div role="status">
          {(isReading || (hasFiles && !outcome)) && <p>{text.reading}</p>}
          {problems.map((problem) => (
            <p class="advice" key={problem}>
              {problem}
            </p>
          ))}
          {source.settled.map(({ doubt, choice }, place) => (
            <Doubt
              key={doubt.message}
              doubt={doubt}
              chosen={choice}
              onChoose={settle(place, doubt)}
            />
          ))}
          {outcome instanceof Refusal &&
            outcome
              .doubts()
              .map((doubt) => (
                <Doubt
                  key={doubt.message}
                  doubt={doubt}
                  onChoose={settle(source.settled.length, doubt)}
                />
              ))}
        </div>
      </section>
      {preview && <Understood preview={preview} photos={source.photos} wordings={wordings} />}
    </main>
  );
}
