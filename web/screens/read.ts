// The languages that the build finds, with their screens' words.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { faultsOf, type Texts } from "./check";

export type Languages = {
  /** Each language's own name, by its code. */
  names: Record<string, string>;
  /** Each translation as the app fetches it. English is in the app itself. */
  screens: Record<string, string>;
};

function readJson(path: string): Texts {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (failure) {
    console.error(`${path}: ${(failure as Error).message}`);
    process.exit(1);
  }
}

/** Ends the build if any screens are at fault. */
export function readLanguages(folder: string): Languages {
  const found: Languages = { names: {}, screens: {} };
  const english = readJson(join(folder, "screens/en.json"));
  const faults: string[] = [];
  const grammars = readdirSync(folder).filter((name) => name.endsWith(".json"));
  for (const name of grammars.sort()) {
    const [code, path] = [name.replace(".json", ""), join(folder, "screens", name)];
    const file = readJson(path);
    for (const fault of faultsOf(file, english, code)) faults.push(`${path}: ${fault}`);
    found.names[code] = String(readJson(join(folder, name)).name);
    if (code !== "en") found.screens[code] = JSON.stringify({ ...file, reviewed: undefined });
  }
  if (faults.length === 0) return found;
  console.error(faults.join("\n"));
  process.exit(1);
}
