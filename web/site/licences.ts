// The licences of all that is linked into the module or bundled into the app.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { version, wasmBuild } from "./inputs";

type Work = { name: string; file: string };

const DOCS = "/usr/share/doc";
const OWN_SOURCE = `hunch-${version}.tar.gz`;
const OWN_FILES =
  `CMakeLists.txt CMakePresets.json CONTRIBUTING.md LICENSE README.md app cmake decks
  docs examples include languages packaging scripts src web`.split(/\s+/);

const libraries = readFileSync(join(wasmBuild, "libraries.tsv"), "utf8")
  .trim()
  .split("\n")
  .map((line) => {
    const [archive = "", licence = "", file = ""] = line.split("\t");
    const name = archive.replace(/([+.]dfsg)?\.orig.*/, "").replace("_", " ");
    return { archive, licence, file, name: `${name} (${licence})` };
  });
const lesserGpl = libraries.filter(({ licence }) => licence.startsWith("LGPL"));

const runtime = readdirSync(DOCS).find((name) => /^libclang-rt-\d+-dev-wasm32$/.test(name));
const IN_MODULE: Work[] = [
  { name: "Hunch (MIT)", file: "../LICENSE" },
  ...libraries,
  { name: "wasi-libc (MIT and others)", file: join(DOCS, "wasi-libc/copyright") },
  {
    name: "compiler-rt (Apache-2.0 WITH LLVM-exception)",
    file: join(DOCS, `${runtime}/copyright`),
  },
];
const IN_APP: Work[] = ["preact", "@dicebear/core", "@dicebear/avataaars"].map((name) => ({
  name,
  file: join("node_modules", name, "LICENSE"),
}));

function textFor(works: Work[]): string {
  const opening = `Hunch ${version} holds these works, each under the licence that follows its name below.

${works.map(({ name }) => `  ${name}`).join("\n")}

Those under the GNU Lesser General Public License are used unchanged. You may change them, and link \
Hunch with your versions. All the source that this takes is in the folder "source" of the site or \
package that this came from: ${[OWN_SOURCE, ...lesserGpl.map(({ archive }) => archive)].join(", ")}. \
In the first, docs/site.md says how.
`;
  const parts = works.map(({ name, file }) => `==== ${name}\n\n${readFileSync(file, "utf8")}`);
  return [opening, ...parts].join("\n\n");
}

export const packageLicences = textFor(IN_MODULE);
export const siteLicences = textFor([...IN_MODULE, ...IN_APP]);

/** The LGPL asks that whoever gets the module can link it again, from the same place. */
export function writeSource(folder: string): void {
  mkdirSync(folder);
  for (const { archive } of lesserGpl)
    copyFileSync(join(wasmBuild, "sources", archive), join(folder, archive));
  const leftOut = ["node_modules", "build", "__pycache__"].map((name) => `--exclude=${name}`);
  const renaming = `--transform=s,^,hunch-${version}/,`;
  execFileSync("tar", [
    "-czf",
    join(folder, OWN_SOURCE),
    "-C",
    "..",
    renaming,
    ...leftOut,
    ...OWN_FILES,
  ]);
}
