// hunch.html, opened from the disk, and the saved games that are made of it.
import assert from "node:assert/strict";
import { copyFileSync, readFileSync, renameSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { api, download, knows, scratchFolder, startBrowser, teach } from "./device.js";
import { SITE } from "./static.js";
import { png } from "./support.js";
import { PHONE, PROJECTOR, visit, visitSite, withBrowser } from "./visit.js";

const NAME = "Año <b>1";
const HOSTILE = "</script><script>window.hacked=1</script>";

function loneCopy() {
  const path = join(scratchFolder(), "hunch.html");
  copyFileSync(join(SITE, "hunch.html"), path);
  return path;
}

const openFile = (context, device, path) =>
  visitSite(context, device, {
    site: pathToFileURL(dirname(path)).href,
    link: pathToFileURL(path).href,
  });

async function saveAsGame(visitor, name) {
  const { page, button } = visitor;
  await page.evaluate((name) => location.assign(`#deck/${encodeURIComponent(name)}`), name);
  return download(page, () => button("Save as a game").click(), scratchFolder());
}

async function makeDeck(visitor) {
  const picture = `data:image/png;base64,${png(60, 80, [200, 40, 90]).toString("base64")}`;
  const text = `name,¿Lleva gafas?,¿Tiene barba?\nAda,sí,no\nBen,no,sí\n"${HOSTILE}",no,no\n`;
  const body = { name: NAME, text, language: "es", photos: [{ file: "Ada.png", picture }] };
  assert.equal((await api(visitor, "decks", body)).things, 3);
}

async function playSavedGame(context, path) {
  const visitor = await openFile(context, PHONE, path);
  const { page, press, inspect } = visitor;
  await page.getByRole("heading", { name: NAME }).waitFor();
  assert.equal(await page.title(), NAME);
  await inspect("saved-game");
  const { faces } = await press(/^Guess Who/);
  assert.deepEqual(
    faces.map(({ name }) => name),
    ["Ada", "Ben", HOSTILE],
  );
  await page.waitForFunction(() => document.querySelector("img.picture")?.naturalWidth === 60);
  assert.equal(await page.evaluate(() => window.hacked), undefined);
  return visitor;
}

describe("the one file", () => {
  withBrowser();

  test("plays, and remembers after a restart and a move to another folder", async (context) => {
    const [path, profile] = [loneCopy(), scratchFolder()];
    const first = await startBrowser(context, profile, pathToFileURL(path).href);
    await teach(first, "zorblax");
    await first.page.getByText("Licences").click();
    await first.see("GNU LESSER GENERAL PUBLIC LICENSE");
    await first.quit();

    const moved = join(scratchFolder(), "hunch (1).html");
    renameSync(path, moved);
    assert.ok(
      await knows(await startBrowser(context, profile, pathToFileURL(moved).href), "zorblax"),
    );
  });

  const makers = {
    "a server": (context) => visit(context, PROJECTOR),
    "the site": (context) => visitSite(context, PROJECTOR),
    "the one file": (context) => openFile(context, PROJECTOR, loneCopy()),
  };
  for (const [place, arrive] of Object.entries(makers)) {
    test(`is saved with a deck and its photos from ${place}`, async (context) => {
      const maker = await arrive(context);
      await makeDeck(maker);
      await playSavedGame(context, (await saveAsGame(maker, NAME)).path);
    });
  }

  test("as a saved game keeps its lessons, and saves another without its own deck", async (context) => {
    const maker = await visitSite(context, PROJECTOR);
    await makeDeck(maker);
    const { path } = await saveAsGame(maker, NAME);
    const player = await playSavedGame(context, path);
    const { id } = await api(player, "games", { game: "guess", deck: NAME });
    await api(player, `games/${id}/moves`, { move: "reveal", name: "Cleo" });
    await player.page.reload();
    const { decks } = await api(player, "decks");
    assert.equal(decks.find(({ name }) => name === NAME).things, 4);

    const other = await saveAsGame(player, "faces");
    assert.equal(other.name, "faces.html");
    assert.ok(!readFileSync(other.path, "utf8").includes("Año"));
    await (await openFile(context, PHONE, other.path)).press(/^Guess Who/);
  });
});
