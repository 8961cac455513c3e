// Finds English on a page that should be in another language.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");

export const TRANSLATIONS = readdirSync(join(ROOT, "languages"))
  .flatMap((name) => /^(\w+)\.json$/.exec(name)?.[1] ?? [])
  .filter((code) => code !== "en");

/** A language's screens, with keys such as "isIt(thing)" shortened to "isIt". */
export const screensOf = (code) =>
  JSON.parse(read("languages/screens", `${code}.json`).replace(/\([\w, ]+\)":/g, '":'));

const wordsIn = (text) =>
  text
    .toLowerCase()
    .replace(/\w*\d\w*/g, "")
    .match(/\p{L}{2,}/gu) ?? [];
const textsIn = (value) =>
  typeof value === "string" ? [value.replace(/{\w+}/g, "")] : Object.values(value).flatMap(textsIn);

/** Without comments and keys, which are English in a translation too. */
const shownIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => name.endsWith(".txt") && !name.startsWith("translations"))
    .map((name) => read(folder, name).replace(/^#.*|^[^|\n]*\|/gm, ""))
    .join("\n");

/** The originals, or else the translations. */
const messagesIn = (code, field) =>
  read("languages/messages", `${code}.po`)
    .match(new RegExp(`^${field}.*(\\n".*)*`, "gm"))
    .join("\n");

/** The words of the English screens, decks and messages that this language's own never use. */
export function englishWords(code) {
  const decks = ["decks/things", "decks/faces"];
  const english = [
    ...textsIn(screensOf("en")),
    ...decks.map(shownIn),
    messagesIn(code, "msgid"),
    "faces things",
  ];
  const own = [
    ...textsIn(screensOf(code)),
    ...decks.map((deck) => shownIn(`${deck}/translations/${code}`)),
    messagesIn(code, "msgstr"),
    ...Array.from({ length: 12 }, (_, month) =>
      new Date(2000, month).toLocaleString(code, { month: "short" }),
    ),
    ...["en", ...TRANSLATIONS].map((each) => JSON.parse(read("languages", `${each}.json`)).name),
  ];
  const shared = new Set(own.flatMap(wordsIn));
  const distinct = new Set(english.flatMap(wordsIn).filter((word) => !shared.has(word)));
  const questions = decks.flatMap((deck) => shownIn(deck).match(/[A-Z][^|\n]*\?/g));
  const sentences = [...textsIn(screensOf("en")), ...questions].filter(
    (text) => wordsIn(text).length > 1,
  );
  const kept = new Set(textsIn(screensOf(code)));
  return { distinct, sentences: sentences.filter((text) => !kept.has(text)) };
}

/** Runs in the page. All that can be seen or heard there, folded away or not. */
function allTexts() {
  const texts = [document.title];
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) texts.push(walker.currentNode.data);
  for (const name of ["aria-label", "title", "alt", "placeholder"])
    for (const each of document.querySelectorAll(`[${name}]`)) texts.push(each.getAttribute(name));
  return [...texts, ...(window.said ?? []).map(({ text }) => text)];
}

export async function englishOn(page, { distinct, sentences }) {
  return (await page.evaluate(allTexts)).filter(
    (text) => sentences.includes(text) || wordsIn(text).some((word) => distinct.has(word)),
  );
}

/** Runs in the page. What it says is noted in `window.said`. */
export function listenToVoice() {
  window.said = [];
  speechSynthesis.speak = ({ text, lang }) => text && window.said.push({ text, lang });
}
