// The npm package as its users have it: installed from its .tgz, in a folder outside the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

export async function installPackage() {
  const folder = mkdtempSync(join(tmpdir(), "hunch-user-"));
  const write = (name, contents) => {
    writeFileSync(join(folder, name), contents);
    return join(folder, name);
  };
  const built = resolve(process.env.HUNCH_BUILD, "npm");
  const archives = readdirSync(built).map((name) => join(built, name));
  write("package.json", '{"type": "module"}');
  execFileSync("npm", ["install", "--offline", "--silent", "--cache", "cache", ...archives], {
    cwd: folder,
  });
  const entry = write("entry.js", 'export * from "hunch-engine";');
  return {
    ...(await import(pathToFileURL(entry))),
    folder,
    /** Saves a file of the user's, and gives its path. */
    write,
    remove: () => rmSync(folder, { recursive: true }),
  };
}
