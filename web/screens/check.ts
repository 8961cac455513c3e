// Whether a translation of the screens is whole, and made from today's English.
import { createHash } from "node:crypto";

export type Texts = { [key: string]: string | Texts };

const placesIn = (text: string): string => [...new Set(text.match(/{\w+}/g))].sort().join(" ");

/** "turnOf(turn, turns)" names two places. */
const placesOfKey = (key: string): string =>
  placesIn(/\((.+)\)$/.exec(key)?.[1]?.replace(/\w+/g, "{$&}") ?? "");

const markOf = (section: unknown): string =>
  createHash("sha256").update(JSON.stringify(section)).digest("hex").slice(0, 6);

function* faultsOfText(text: unknown, places: string, path: string): Generator<string> {
  if (typeof text !== "string" || !text.trim()) yield `${path} is missing`;
  else if (placesIn(text) !== places)
    yield `${path} has ${placesIn(text) || "no places"}, and should have ${places || "none"}`;
}

/** A form that only fractions or millions take may be left to "other". */
function* faultsOfPlural(forms: Texts, code: string, places: string, path: string) {
  const rules = new Intl.PluralRules(code);
  const needed = Array.from({ length: 200 }, (_, count) => rules.select(count));
  const known: string[] = rules.resolvedOptions().pluralCategories;
  for (const form of new Set([...needed, "other", ...Object.keys(forms)]))
    if (known.includes(form)) yield* faultsOfText(forms[form], places, `${path}.${form}`);
    else yield `${path}.${form} is no plural form of this language`;
}

function* faultsOfSection(
  own: Texts,
  english: Texts,
  code: string,
  prefix = "",
): Generator<string> {
  for (const key of Object.keys(own))
    if (!(key in english)) yield `${prefix}${key} is not in the English`;
  for (const [key, model] of Object.entries(english)) {
    const [text, places, path] = [own[key], placesOfKey(key), prefix + key];
    if (typeof text === "object" && places.includes("{count}"))
      yield* faultsOfPlural(text, code, places, path);
    else if (typeof model === "string" || places) yield* faultsOfText(text, places, path);
    else if (typeof text === "object") yield* faultsOfSection(text, model, code, `${path}.`);
    else yield `${path} is missing`;
  }
}

function* faultsOfKeys(keys: Texts): Generator<string> {
  const letters = Object.values(keys);
  for (const [name, letter] of Object.entries(keys))
    if (!/^[\p{Ll}\p{Lo}]$/u.test(String(letter)) || letters.filter((each) => each === letter)[1])
      yield `keys.${name} must be one small letter that no other key has`;
}

export function* faultsOf(file: Texts, english: Texts, code: string): Generator<string> {
  const { reviewed = {}, ...own } = file;
  yield* faultsOfSection(own, english, code);
  if (typeof own.keys === "object") yield* faultsOfKeys(own.keys);
  if (code === "en") return;
  for (const [name, section] of Object.entries(english))
    if ((reviewed as Texts)[name] !== markOf(section))
      yield `the English of "${name}" has changed. Review its translation, and then write ` +
        `"${name}": "${markOf(section)}" under "reviewed"`;
}
