// What the workshop's two screens share.
import type { ComponentChildren, JSX } from "preact";
import { LANGUAGES } from "../language";
import type { Findings } from "../views";
import { words } from "../words";

const text = words.workshop;

type FieldProps = { value?: string; onChange: (value: string) => void };
type SelectProps = FieldProps & { label: string; children: ComponentChildren };

function SelectField({ label, value, onChange, children }: SelectProps): JSX.Element {
  return (
    <label>
      {label}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {children}
      </select>
    </label>
  );
}

export function LanguageField({ value, onChange }: Required<FieldProps>): JSX.Element {
  return (
    <SelectField label={text.language} value={value} onChange={onChange}>
      {[...new Set([...LANGUAGES.keys(), value])].map((tag) => (
        <option key={tag} value={tag} lang={tag}>
          {LANGUAGES.get(tag) ?? tag}
        </option>
      ))}
    </SelectField>
  );
}

export function EncodingField({ value = "", onChange }: FieldProps): JSX.Element {
  return (
    <SelectField label={text.encoding} value={value} onChange={onChange}>
      <option value="">{text.usualEncoding}</option>
      {Object.entries(text.encodings).map(([name, script]) => (
        <option key={name} value={name}>
          {script} ({name})
        </option>
      ))}
    </SelectField>
  );
}

export function FootnotesField({ value = "drop", onChange }: FieldProps): JSX.Element {
  return (
    <SelectField label={text.footnotes} value={value} onChange={onChange}>
      <option value="drop">{text.dropFootnotes}</option>
      <option value="keep">{text.keepFootnotes}</option>
    </SelectField>
  );
}

const MOST_FINDINGS = 6;

/** A large deck with few questions has twins by the thousand. */
const MOST_TWINS_NAMED = 64;
const shortened = (names: string[]): string[] =>
  names.length > MOST_TWINS_NAMED
    ? [...names.slice(0, MOST_TWINS_NAMED), text.moreTwins(names.length - MOST_TWINS_NAMED)]
    : names;

function weakness({ question, fault, repeats = "" }: Findings["useless"][number]): string {
  if (fault === "repeats") return text.repeats(question, repeats);
  return fault === "never_yes" ? text.neverYes(question) : text.neverNo(question);
}

export function FindingsList({
  findings: { twins, board_twins = [], no_board, useless },
}: {
  findings: Findings;
}): JSX.Element {
  const confusions = [
    ...twins.map((names) => text.twins(shortened(names))),
    ...board_twins
      .filter((names) => !twins.some((same) => `${same}` === `${names}`))
      .map((names) => text.boardTwins(names)),
    ...(no_board && twins.length === 0 ? [text.noBoard(no_board)] : []),
  ];
  const lines = [...confusions, ...useless.map(weakness)];
  return (
    <ul class="findings">
      {confusions.length === 0 && <li class="good">{text.allApart}</li>}
      {lines.slice(0, MOST_FINDINGS).map((line) => (
        <li key={line}>{line}</li>
      ))}
      {lines.length > MOST_FINDINGS && <li>{text.more(lines.length - MOST_FINDINGS)}</li>}
    </ul>
  );
}
