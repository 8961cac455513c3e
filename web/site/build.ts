// build.ts VERSION WASM_BUILD OUTPUT: writes OUTPUT/site and OUTPUT/npm.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, wasmBuild } from "./inputs";
import { writeSource } from "./licences";
import { writePackage } from "./package";
import { oneFile, writeSite } from "./site";

const [site, npm, scratch] = [
  join(output, "site"),
  join(output, "npm"),
  join(wasmBuild, "package"),
];
for (const folder of [site, npm, scratch]) rmSync(folder, { recursive: true, force: true });
for (const folder of [site, npm]) mkdirSync(folder);

writeSite(site);
writeFileSync(join(site, "hunch.html"), oneFile());
writeSource(join(site, "source"));
writePackage(npm, scratch, join(site, "source"));
