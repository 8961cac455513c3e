// The package in a browser. Bundlers know this way of naming a file, and copy it along.
import { gunzip } from "../engine/gzip";
import type { Hunch, OpenOptions } from "./contract.js";
import { openWith } from "./hunch";

export * from "./contract.js";

/** Filled in by the build. */
declare const TRANSLATIONS: Record<string, () => URL>;

async function read(address: URL): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`Hunch cannot fetch ${address}: ${response.status}`);
  return response.arrayBuffer();
}

/** Opens a Hunch of its own, which shares nothing with any other. */
export function open(options: OpenOptions = {}): Promise<Hunch> {
  const module = read(new URL("./hunch.wasm", import.meta.url)).then(WebAssembly.compile);
  const decks = () => read(new URL("./decks.bin", import.meta.url)).then(gunzip);
  const prepared = read(new URL("./prepared.bin", import.meta.url)).then(
    (all) => new Uint8Array(all),
  );
  const translation = (name: string) => read((TRANSLATIONS[name] as () => URL)()).then(gunzip);
  return openWith({ module, prepared, decks, translation, random: crypto }, options);
}
