// build.ts LANGUAGES OUTPUT: checks the screens, and writes what the server's app needs of them.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLanguages } from "./read";

const [folder = "", output = ""] = process.argv.slice(2);
const { names, screens } = readLanguages(folder);

for (const [code, text] of Object.entries(screens))
  writeFileSync(join(output, `screens-${code}.json`), text);
writeFileSync(
  join(output, "language-names.js"),
  `export const LANGUAGE_NAMES = ${JSON.stringify(names)};\n`,
);
