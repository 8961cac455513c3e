// What a release's npm package offers and its site stores, read through their own interfaces.
import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { api } from "./device.js";

export const RELEASES = resolve("../tests/releases");

/** The files that a program may import, what they export, and what their objects have. */
export async function offeredBy({ folder }) {
  const installed = join(folder, "node_modules/hunch-engine");
  const read = (name) => readFileSync(join(installed, name), "utf8");
  const module = await import(join(folder, "entry.js"));
  const hunch = await module.open();
  const refusal = await hunch.exportDeck("none").catch((error) => error);
  const objects = { hunch, game: await hunch.start({ game: "tree" }), refusal };
  const declarations = readdirSync(installed, { recursive: true })
    .filter((name) => /(^|\/)(contract|types)\.d\.ts$/.test(name))
    .map(read)
    .join("");
  return [
    ...Object.keys(JSON.parse(read("package.json")).exports).map((path) => `import ${path}`),
    ...Object.keys(module).map((name) => `export ${name}`),
    ...[...declarations.matchAll(/^export (?:type|interface) (\w+)/gm)].map(
      ([, name]) => `type ${name}`,
    ),
    ...Object.entries(objects).flatMap(([name, object]) =>
      Object.keys(object).map((member) => `${name}.${member}`),
    ),
  ].sort();
}

/** All that the user stored. The guesser's chances may improve. */
export async function contentsOf(visitor, gameId) {
  const { confidence: _, ...game } = await api(visitor, `games/${gameId}`);
  return {
    deck: await api(visitor, "decks/pets/file?format=json"),
    lessons: await api(visitor, "lessons"),
    game,
  };
}
