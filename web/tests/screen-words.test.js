// The build's check of languages/screens, run on copies with a fault put in.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

const CHECK = join(process.env.HUNCH_BUILD, "web/screens.mjs");

function copyOfLanguages(context) {
  const folder = mkdtempSync(join(tmpdir(), "hunch-screens-"));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(new URL("../../languages", import.meta.url), folder, { recursive: true });
  return {
    folder,
    build: () => spawnSync(process.execPath, [CHECK, folder, folder], { encoding: "utf8" }),
    change(code, edit) {
      const path = join(folder, "screens", `${code}.json`);
      const screens = JSON.parse(readFileSync(path));
      edit(screens);
      writeFileSync(path, JSON.stringify(screens));
    },
  };
}

const FAULTS = {
  "start.headline is missing": ({ start }) => delete start.headline,
  "tree is missing": (screens) => delete screens.tree,
  "start.extra is not in the English": ({ start }) => Object.assign(start, { extra: "Mehr" }),
  "guess.isIt(thing) has {ding}, and should have {thing}": ({ guess }) =>
    Object.assign(guess, { "isIt(thing)": "Ist es {ding}?" }),
  "counts.things(count).one is missing": ({ counts }) => delete counts["things(count)"].one,
  "keys.undo must be one small letter": ({ keys }) => Object.assign(keys, { undo: keys.yes }),
};
for (const [message, edit] of Object.entries(FAULTS))
  test(`the build says that ${message}`, (context) => {
    const { build, change } = copyOfLanguages(context);
    change("de", edit);
    const { status, stderr } = build();
    assert.equal(status, 1);
    assert.ok(stderr.includes(`de.json: ${message}`), stderr);
  });

test("a change to the English fails the build until each translation has its mark", (context) => {
  const { build, change } = copyOfLanguages(context);
  change("en", ({ start }) => Object.assign(start, { headline: "Think!" }));
  const { status, stderr } = build();
  assert.equal(status, 1);
  for (const [, code, mark] of stderr.matchAll(/(\w+)\.json: .*"start": "(\w+)"/g))
    change(code, ({ reviewed }) => Object.assign(reviewed, { start: mark }));
  assert.equal(build().status, 0);
});

test("a language is found by its files", (context) => {
  const { folder, build } = copyOfLanguages(context);
  writeFileSync(join(folder, "nl.json"), JSON.stringify({ name: "Nederlands" }));
  assert.match(build().stderr, /screens\/nl\.json/);
  cpSync(join(folder, "screens/de.json"), join(folder, "screens/nl.json"));
  assert.equal(build().status, 0);
  assert.ok(existsSync(join(folder, "screens-nl.json")));
  assert.match(readFileSync(join(folder, "language-names.js"), "utf8"), /"nl":"Nederlands"/);
});
