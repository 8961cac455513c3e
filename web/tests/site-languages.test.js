// With no server, a language's files are fetched only when it is used, and then kept.
import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { copyOfSite, nextVersion, scratchFolder, startBrowser, takeUpdate } from "./device.js";
import { englishOn, englishWords, screensOf } from "./english.js";
import { hostFolder, SITE } from "./static.js";
import { PHONE, speaking, visitSite, withBrowser } from "./visit.js";

const text = screensOf("de");
const english = englishWords("de");

const inGerman = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de"] }));

async function playInGerman({ page, press, button }) {
  const games = [text.menu.guess.title, /^Wer ist es\? Finde/, new RegExp(text.start.tree)];
  for (const game of games) {
    await press(game);
    await page.locator(".prompt").waitFor();
    assert.deepEqual(await englishOn(page, english), []);
    await page.goBack();
  }
  await button(/^Tiere/).waitFor();
  assert.deepEqual(await englishOn(page, english), []);
}

async function hostOf(context, folder) {
  const host = await hostFolder(folder);
  context.after(host.stop);
  return host;
}

describe("a language with no server", () => {
  withBrowser();

  test("is all that the site fetches, and plays offline, also after an update", async (context) => {
    const [host, profile] = [await hostOf(context), scratchFolder()];
    const start = () => startBrowser(context, profile, `${host.address}/`, inGerman);
    const first = await start();
    await first.button(/^Tiere/).waitFor();
    await first.page.waitForFunction(() => navigator.serviceWorker.controller);
    assert.deepEqual(
      host.sent.flatMap(({ name }) => /^\w+-\w+\.bin$/.exec(name) ?? []).sort(),
      ["faces", "messages", "screens", "things"].map((part) => `de-${part}.bin`),
    );
    host.folder = nextVersion({ isWhole: true });
    assert.equal(await takeUpdate(first.page), "activated");
    assert.ok(!host.sent.some(({ name }) => /^(es|fr)-/.test(name)));
    await first.quit();

    host.stop();
    const later = await start();
    await playInGerman(later);
    await later.page.getByLabel(text.common.language).selectOption("fr");
    await later.see(text.common.noLanguage);
  });

  test("plays on with English refusals if its messages cannot be had", async (context) => {
    const folder = copyOfSite();
    rmSync(join(folder, "de-messages.bin"));
    const { address: site } = await hostOf(context, folder);
    const { page, press, see } = await visitSite(context, speaking("de", PHONE), { site });
    assert.equal((await press(text.menu.guess.title)).language, "de");
    await page.goto(`${site}/#play/zxqv`);
    await see(/no deck/);
  });

  test("is in the one file", async (context) => {
    const [site, link] = [SITE, join(SITE, "hunch.html")].map((path) => pathToFileURL(path).href);
    await playInGerman(await visitSite(context, speaking("de", PHONE), { site, link }));
  });
});
