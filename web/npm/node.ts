// The package in Node.
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { Bytes } from "../engine/gzip";
import type { Hunch, OpenOptions } from "./contract.js";
import { openWith } from "./hunch";

export * from "./contract.js";

const read = (name: string) => readFileSync(new URL(name, import.meta.url));
// With room for all of it, zlib's thread does the work in one go.
const unpack = (bytes: Uint8Array) =>
  promisify(gunzip)(bytes, { chunkSize: 4 << 20 }) as Promise<Bytes>;

let module: Promise<WebAssembly.Module> | undefined;
let prepared: Promise<Bytes> | undefined;

export function open(options: OpenOptions = {}): Promise<Hunch> {
  module ??= WebAssembly.compile(read("hunch.wasm") as Bytes);
  prepared ??= Promise.resolve(read("prepared.bin") as Bytes);
  const decks = () => unpack(read("decks.bin"));
  const translation = async (name: string) => unpack(read(`${name.replace("/", "-")}.bin`));
  return openWith({ module, prepared, decks, translation, random: webcrypto }, options);
}
