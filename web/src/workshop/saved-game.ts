// "Save as a game": hunch.html with one deck in it. device/page.ts reads what this writes.
import { host } from "#host";
import { gzip } from "../../engine/gzip";
import { deckPath, fetchFile, newKey } from "../api";
import { attempt, complain } from "../connection";
import { saveFile } from "../ui/download";
import { words } from "../words";
import { readAsUrl } from "./files";

const text = words.workshop;

/** With its quotes escaped, this fits the 32 MiB that an import takes. */
const MOST_MEBIBYTES = 23;

function element(
  tag: string,
  textContent: string,
  attributes: Record<string, string> = {},
): string {
  const made = Object.assign(document.createElement(tag), { textContent });
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made.outerHTML;
}

async function save(name: string): Promise<void> {
  const blank = await host.blankGame();
  const deck = await (await fetchFile(`${deckPath(name)}/file?format=json&share=true`)).blob();
  if (deck.size > MOST_MEBIBYTES << 20) return complain(text.tooLargeForGame(MOST_MEBIBYTES));
  const holder = element("script", await readAsUrl(new Blob([await gzip(deck)])), {
    id: "deck",
    type: "text/plain",
    "data-name": encodeURIComponent(name),
    // Each saved game keeps its own data, so a corrected one is not hidden by the one before.
    "data-id": newKey(),
  });
  const page = blank
    .replace(/<title>[^<]*<\/title>/, () => element("title", name))
    .replace(/<script id="deck"[^<]*<\/script>/, () => holder);
  saveFile(new Blob([page], { type: "text/html" }), `${name}.html`);
}

export const saveAsGame = (name: string): Promise<void> => attempt(() => save(name));
