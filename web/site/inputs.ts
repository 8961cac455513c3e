// What the site and the package are made from. scripts/site has built it, and runs build.ts in web/.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { readLanguages } from "../screens/read";

export const [version = "", wasmBuild = "", output = ""] = process.argv.slice(2);

export const pack = (bytes: Uint8Array | string): Buffer => gzipSync(bytes, { level: 9 });

export const module = readFileSync(join(wasmBuild, "hunch.wasm"));
/** Its name does not end in .gz, since some hosts would then unpack it on the way. */
export const decks = pack(readFileSync(join(wasmBuild, "decks.db")));
export const prepared = readFileSync(join(output, "assets/things.prepared"));

export const languages = readLanguages("../languages");

/** What the module may ask its host for, by names such as "es/things". Each is gzipped. */
export const translations = Object.keys(languages.screens).flatMap((code) => {
  const folder = join(output, "assets/translations", code);
  return readdirSync(folder)
    .filter((name) => !name.includes("."))
    .map((name) => ({
      name: `${code}/${name}`,
      file: `${code}-${name}.bin`,
      bytes: pack(readFileSync(join(folder, name))),
    }));
});

/** The script, and its style sheet if it has one. */
export function bundle(entry: string, options: BuildOptions = {}): string[] {
  const { outputFiles = [] } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    target: ["chrome108", "firefox121", "safari16", "ios16"],
    outdir: ".",
    write: false,
    logLevel: "warning",
    ...options,
  });
  return outputFiles.map(({ text }) => text);
}
