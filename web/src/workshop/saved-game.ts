// "Save as a game": hunch.html with one deck in it. device/page.ts reads what this writes.
import { host } from "#host";
import { gzip } from "../../engine/gzip";
import { deckPath, fetchFile, newKey } from "../api";
import { attempt, complain } from "../connection";
import { saveFile } from "../ui/download";
import { readAsUrl } from "./files";
import { text } from "./words";

/** With its quotes escaped, this fits the 32 MiB that an import takes. */
const MOST_MEBIBYTES = 23;

async function save(name: string): Promise<void> {
  const page = new DOMParser().parseFromString(await host.blankGame(), "text/html");
  const deck = await (await fetchFile(`${deckPath(name)}/file?format=json&share=true`)).blob();
  if (deck.size > MOST_MEBIBYTES << 20) return complain(text.tooLargeForGame(MOST_MEBIBYTES));
  const holder = page.getElementById("deck") as HTMLElement;
  // Each saved game keeps its own data, so a corrected one is not hidden by the one before.
  Object.assign(holder.dataset, { name, id: newKey() });
  holder.textContent = await readAsUrl(new Blob([await gzip(deck)]));
  page.title = name;
  const file = new Blob(["<!doctype html>", page.documentElement.outerHTML], { type: "text/html" });
  saveFile(file, `${name}.html`);
}

export const saveAsGame = (name: string): Promise<void> => attempt(() => save(name));
