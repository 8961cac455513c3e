// build/npm: the package, as a .tgz.
import { execFileSync } from "node:child_process";
import { copyFileSync, cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bundle, decks, module, prepared, translations, version, wasmBuild } from "./inputs";
import { packageLicences } from "./licences";

const DESCRIPTION = {
  name: "hunch-engine",
  version,
  description: "Twenty Questions that forgives slips and learns, and Guess Who, with no server",
  keywords: ["20-questions", "akinator", "guess-who", "game", "wasm"],
  license: "SEE LICENSE IN licences.txt",
  type: "module",
  types: "./browser.d.ts",
  main: "./node.js",
  exports: {
    ".": { types: "./browser.d.ts", node: "./node.js", default: "./browser.js" },
    "./package.json": "./package.json",
  },
  engines: { node: ">=18" },
};

const run = (program: string, ...words: string[]) =>
  execFileSync(program, words, { stdio: ["ignore", "pipe", "inherit"] });

function writeTypes(folder: string): void {
  const declared = join(wasmBuild, "declared");
  run("npm", "run", "--silent", "types");
  run("npx", "tsc", "--project", "npm", "--outDir", declared);
  for (const name of ["browser", "contract", "types"])
    copyFileSync(join(declared, "npm", `${name}.d.ts`), join(folder, `${name}.d.ts`));
  copyFileSync("npm/api.d.ts", join(folder, "api.d.ts"));
}

/** A bundler copies a file along only if its address is spelled out. */
function translationAddresses(): string {
  const lines = translations.map(
    ({ name, file }) => `  "${name}": () => new URL("./${file}", import.meta.url),\n`,
  );
  return `const TRANSLATIONS = {\n${lines.join("")}};`;
}

/** `folder` is scratch, and `source` the one that the licences speak of. */
export function writePackage(destination: string, folder: string, source: string): void {
  mkdirSync(folder);
  const common = { format: "esm", minify: false } as const;
  const files = {
    "package.json": JSON.stringify(DESCRIPTION, null, 2),
    "browser.js": bundle("npm/browser.ts", {
      ...common,
      banner: { js: translationAddresses() },
    })[0],
    "node.js": bundle("npm/node.ts", { ...common, platform: "node", target: "node18" })[0],
    "hunch.wasm": module,
    "decks.bin": decks,
    "prepared.bin": prepared,
    "licences.txt": packageLicences,
    ...Object.fromEntries(translations.map(({ file, bytes }) => [file, bytes])),
  };
  for (const [name, contents = ""] of Object.entries(files))
    writeFileSync(join(folder, name), contents);
  copyFileSync("npm/README.md", join(folder, "README.md"));
  cpSync(source, join(folder, "source"), { recursive: true });
  writeTypes(folder);
  run("npm", "pack", "--silent", "--pack-destination", destination, folder);
}
