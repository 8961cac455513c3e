// What the workshop's two screens share.
import type { JSX } from "preact";
import { LANGUAGES } from "../language";
import type { Findings } from "../views";
import { text } from "./words";

export function LanguageField({
  value,
  onChange,
}: {
  value: string;
  onChange: (tag: string) => void;
}): JSX.Element {
  return (
    <label>
      {text.language}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {[...new Set([...Object.keys(LANGUAGES), value])].map((tag) => (
          <option key={tag} value={tag} lang={tag}>
            {LANGUAGES[tag]?.name ?? tag}
          </option>
        ))}
      </select>
    </label>
  );
}

export function EncodingField({
  value = "",
  onChange,
}: {
  value?: string;
  onChange: (name?: string) => void;
}): JSX.Element {
  return (
    <label>
      {text.encoding}
      <select value={value} onChange={(event) => onChange(event.currentTarget.value || undefined)}>
        <option value="">{text.usualEncoding}</option>
        {Object.entries(text.encodings).map(([name, script]) => (
          <option key={name} value={name}>
            {script} ({name})
          </option>
        ))}
      </select>
    </label>
  );
}

const MOST_FINDINGS = 6;

export function FindingsList({
  findings: { twins, board_twins = [], no_board, useless },
}: {
  findings: Findings;
}): JSX.Element {
  const confusions = [
    ...twins.map(text.twins),
    ...board_twins
      .filter((names) => !twins.some((same) => `${same}` === `${names}`))
      .map(text.boardTwins),
    ...(no_board && twins.length === 0 ? [text.noBoard(no_board)] : []),
  ];
  const lines = [
    ...confusions,
    ...useless.map(({ question, fault, repeats }) => text.faults[fault](question, repeats)),
  ];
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
