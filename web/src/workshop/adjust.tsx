// What the preview lets its author change before the deck is made: columns' roles, and wordings.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Preview } from "../views";
import { words } from "../words";

const text = words.workshop;

/** Texts by a column's label or a question's key. A Map, since a key may be any word. */
export type Changes = ReadonlyMap<string, string>;

const SHOWN_AT_ONCE = 50;

function Fold({ title, items }: { title: string; items: JSX.Element[] }): JSX.Element | null {
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  return items.length === 0 ? null : (
    <details class="adjust">
      <summary>{title}</summary>
      <div class="fields">
        {items.slice(0, shown)}
        {shown < items.length && (
          <button type="button" onClick={() => setShown(2 * shown)}>
            {text.showMore}
          </button>
        )}
      </div>
    </details>
  );
}

type Props = { preview: Preview; changes: Changes; onChange: (changes: Changes) => void };

export function Roles({ preview, changes, onChange }: Props): JSX.Element {
  const items = preview.columns.map(({ label, heading, role }) => (
    <label key={label} dir="auto">
      {heading ? `${label}: ${heading}` : label}
      <select
        value={changes.get(label) ?? role}
        onChange={(event) => onChange(new Map(changes).set(label, event.currentTarget.value))}
      >
        {Object.entries(text.roles).map(([name, meaning]) => (
          <option key={name} value={name}>
            {meaning}
          </option>
        ))}
      </select>
    </label>
  ));
  return <Fold title={text.changeColumns} items={items} />;
}

export function Wordings({ preview, changes, onChange }: Props): JSX.Element {
  const items = preview.wordings.map(({ key, text: made }) => (
    <input
      key={key}
      dir="auto"
      lang={preview.sample.language}
      aria-label={text.wordingOf(made)}
      placeholder={made}
      value={changes.get(key) ?? made}
      onInput={(event) => onChange(new Map(changes).set(key, event.currentTarget.value))}
    />
  ));
  return <Fold title={text.reword} items={items} />;
}

/** The changes that say something, to questions that the preview still has. */
export const wordingsFor = (preview: Preview | undefined, changes: Changes): Changes =>
  new Map(
    preview?.wordings.flatMap(({ key }) => {
      const typed = changes.get(key)?.trim();
      return typed ? [[key, typed] as const] : [];
    }),
  );
