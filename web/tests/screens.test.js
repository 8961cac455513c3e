// What a move needs is in sight on a small screen, and a child who is read to is never stuck.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertInSight, PHONE, visit, withBrowser } from "./visit.js";

const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });

describe("the screens", () => {
  withBrowser();

  for (const device of [sized(844, 390), sized(390, 720)]) {
    const { width, height } = device.viewport;

    test(`show every answer and face at ${width} by ${height}`, async (context) => {
      const { page, press, see, inspect } = await visit(context, device);
      for (const game of ["Start guessing", "Guess: faces"]) {
        let now = await press(game);
        await see("Think of");
        await inspect(`short-${now.deck}`);
        for (; now.state === "question"; now = await press("No"))
          await assertInSight(page, ".answers button");
        await inspect(`short-${now.deck}-guess`);
        await assertInSight(page, ".answers button");
        assert.equal(await page.locator(".reveal img").count(), Number(now.deck === "faces"));
        await page.goBack();
      }
      await press(/The growing tree/);
      await inspect("short-tree");
      await assertInSight(page, ".answers button");
      await page.goBack();

      await press(/^Guess Who Find/);
      await press("Surprise me");
      for (const move of ["Hint", /^Do they have a beard/]) {
        await press(move);
        await inspect(`short-who-${move === "Hint" ? "hint" : "asked"}`);
        await assertInSight(page, ".yours li, .desk .advice, .questions .gold, .answers button");
      }
    });
  }

  test("keep each answer's words inside its button, beside the list of answers", async (context) => {
    const { page, press, see, inspect } = await visit(context, sized(900, 600));
    await press("Start guessing");
    await see("Think of");
    await inspect("beside-answers");
    const spilled = await page.$$eval(".answers button", (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
    );
    assert.deepEqual(spilled, []);
  });

  test("say what to think of, in the device's voice, and lead on to the next game", async (context) => {
    const { page, button, press, inspect } = await visit(context, PHONE);
    await page.evaluate(() => {
      const voice = (name, lang, localService = true) => ({ name, lang, localService });
      window.said = [];
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => [
        voice("German", "de-DE"),
        voice("cloud", "en-US", false),
        voice("British", "en_GB"),
        voice("American", "en_US"),
      ];
      speechSynthesis.speak = ({ text, voice }) =>
        window.said.push({ text, voice: voice.name, isFromTap: window.event?.type === "click" });
    });
    const hear = async (words) =>
      (
        await page.waitForFunction(
          (words) => window.said.find(({ text }) => text.includes(words)),
          words,
        )
      ).jsonValue();
    await page.getByRole("switch", { name: "Read aloud" }).click();
    assert.equal((await hear("")).isFromTap, true);
    let now = await press("Start guessing");
    assert.equal((await hear("Think of anything. ")).voice, "American");
    while (!now.player_won) now = await press("No");
    await hear("You win! Tap the big round arrow");
    await inspect("aloud-won");
    await assertInSight(page, ".again");
    await button("Play again").locator(".icon").waitFor();
    assert.equal((await press("Play again")).turn, 1);
  });
});
