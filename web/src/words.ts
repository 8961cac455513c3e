// Every word on the screens, in the player's language. They come from languages/screens. Decks and
// trees bring their own words, and the server words its refusals.
import english from "../../languages/screens/en.json";

export type Screens = typeof english;

/** A number is written as the language writes it, and a list is joined by its "and". */
type Value = string | number | string[];
type Values<Places> = Places extends `${string}, ${infer Rest}`
  ? [Value, ...Values<Rest>]
  : [Value];

/** A key such as "turnOf(turn, turns)" becomes a function that fills those places. */
type Words<Section> = {
  readonly [Key in keyof Section as Key extends `${infer Name}(${string})`
    ? Name
    : Key]: Key extends `${string}(${infer Places})`
    ? (...values: Values<Places>) => string
    : Section[Key] extends string
      ? string
      : Words<Section[Key]>;
};

type Texts = { [key: string]: string | Texts };

let spoken = { code: "en", screens: english };

export const playersLanguage = (): string => spoken.code;

export function takeWordsFrom(code: string, screens: Screens = english): void {
  spoken = { code, screens };
}

export const listed = (names: string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(spoken.code, { type }).format(names);

export const percent = (share: number, digits = 0): string =>
  share.toLocaleString(spoken.code, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });

const written = (value: Value = ""): string =>
  Array.isArray(value) ? listed(value) : value.toLocaleString(spoken.code);

/** A text that has plural forms takes the one for its place `count`. */
function fill(text: string | Texts, places: string[], values: Value[]): string {
  const valueAt = (place: string) => values[places.indexOf(place)];
  const form =
    typeof text === "string"
      ? text
      : (text[new Intl.PluralRules(spoken.code).select(Number(valueAt("count")))] ?? text.other);
  return String(form).replace(/{(\w+)}/g, (_, place: string) => written(valueAt(place)));
}

/** Each word is looked up when it is read, so a screen may keep hold of its section. */
function wordsOf(section: () => Texts): object {
  const made = {};
  for (const [key, model] of Object.entries(section())) {
    const [, name = key, places] = /^(\w+)\((.+)\)$/.exec(key) ?? [];
    const text = () => section()[key] ?? model;
    const word = places
      ? (...values: Value[]) => fill(text(), places.split(", "), values)
      : typeof model === "object" && wordsOf(text as () => Texts);
    Object.defineProperty(made, name, { enumerable: true, get: word ? () => word : text });
  }
  return made;
}

const sections = wordsOf(() => spoken.screens) as Words<Screens>;

/** The sections by their names, and the common words directly. */
export const words: Words<Screens> & Words<Screens["common"]> = Object.assign(
  Object.create(sections.common),
  sections,
);

export const deckSize = (things: number, questions: number): string =>
  `${words.counts.things(things)} · ${words.counts.questions(questions)}`;

/** A path of the API, whose reply is then worded for the player. */
export const inPlayersLanguage = (path: string): string =>
  `${path}${path.includes("?") ? "&" : "?"}language=${spoken.code}`;
