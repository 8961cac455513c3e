// A screen listens from the moment that it is drawn. On a busy device its first paint comes much later.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { PHONE, visit, withBrowser } from "./visit.js";

/** Loads the page again, and runs `act` in it once `selector` is drawn, before anything is painted. */
async function reloadAndAct(page, selector, act) {
  await page.addInitScript(`
    new MutationObserver((_, watcher) => {
      if (!document.querySelector(${JSON.stringify(selector)})) return;
      watcher.disconnect();
      (${act})();
    }).observe(document, { childList: true, subtree: true });
  `);
  await page.reload();
}

describe("a screen that has only just been drawn", () => {
  withBrowser();

  test("follows a change of address", async (context) => {
    const { page } = await visit(context, PHONE);
    await reloadAndAct(page, "header", () => {
      // The browser's own event may come after the paint, which would hide the fault.
      history.pushState(null, "", "#play/animals");
      dispatchEvent(new HashChangeEvent("hashchange"));
    });
    await page.getByRole("heading", { name: "animals", level: 1 }).waitFor();
    assert.equal(await page.locator(".home").count(), 0);
  });

  test("wakes the voice at a tap", async (context) => {
    const { page } = await visit(context, PHONE);
    await page.getByRole("switch", { name: "Read aloud" }).click();
    await reloadAndAct(page, "header", () => {
      let isWoken = false;
      speechSynthesis.speak = () => {
        isWoken = true;
      };
      document.body.click();
      window.outcome = { isWoken };
    });
    const outcome = await page.waitForFunction(() => window.outcome);
    assert.deepEqual(await outcome.jsonValue(), { isWoken: true });
  });

  test("takes a dropped file", async (context) => {
    const { page, site } = await visit(context, PHONE);
    await page.goto(`${site}/#new`);
    await reloadAndAct(page, ".drop", () => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["name,Does it bark?\ndog,yes\ncat,no\n"], "pets.csv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    assert.match(await page.locator(".grid").textContent(), /Does it bark\?/);
  });
});
