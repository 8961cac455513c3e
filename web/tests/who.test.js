// Guess Who against the computer, asked in a player's own words.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertInSight, PHONE, PROJECTOR, post, visit, WITH_SERVER, withBrowser } from "./visit.js";

async function type({ page }, question) {
  await page.locator(".question-box input").fill(question);
  await page.keyboard.press("Enter");
}

describe("typed questions in Guess Who", () => {
  withBrowser();

  for (const device of [PHONE, PROJECTOR]) {
    test(`are answered, doubted or confirmed, at ${device.viewport.width}`, async (context) => {
      const visitor = await visit(context, device);
      const { page, button, press, move, see, view, inspect } = visitor;
      await press(/^Guess Who Find/);
      await press("Surprise me");

      await type(visitor, "<b>beard</b> zxqv");
      await see("“<b>beard</b> zxqv” I did not understand that.");
      await type(visitor, "a tie or a beard");
      await see("Ask about one at a time.");
      assert.deepEqual(await page.locator(".questions .primary [dir]").allInnerTexts(), [
        "Do they wear a tie?",
        "Do they have a beard?",
      ]);
      await inspect("who-doubt");
      await assertInSight(page, ".question-box, .doubt, .questions .primary");

      await type(visitor, "Is it Omar?");
      await see("Am I Omar?");
      await page.keyboard.press("Escape");
      assert.deepEqual((await view()).turns, []);

      const asked = await move(() => type(visitor, "is it a man"));
      const [answer, reverse] = asked.turns[0].answer === "yes" ? ["Yes", "No"] : ["No", "Yes"];
      await page.reload();
      await see(`“is it a man” ${answer} (Is it a woman? ${reverse}) · 12 down`);
      await inspect("who-opposite");
      const own = asked.faces.find(({ name }) => name === asked.you);
      await press(own.traits.includes(asked.question.number) ? "Yes" : "No");

      await type(visitor, "is she a girl");
      await see("“Is it a woman?” would knock nobody out now.");
      const [down, up] = [false, true].map((is) =>
        asked.faces.find((face) => face.standing === is),
      );
      await type(visitor, `is it ${down.name}`);
      await see(`${down.name}: knocked out.`);
      await type(visitor, `is it ${up.name}`);
      await move(() => button(`Guess ${up.name}`).click());
      await see("Your chance of winning");
      await see(`“is it a man” ${answer}`);
    });
  }

  test(
    "stay in the box until they are asked, even if a hint comes first",
    WITH_SERVER,
    async (context) => {
      const visitor = await visit(context, PROJECTOR);
      const { page, press, move } = visitor;
      const askSlowly = async (keys) => {
        const held = new Promise((hold) => page.route("**/meaning?*", hold, { times: 1 }));
        await keys();
        return held;
      };
      await press(/^Guess Who Find/);
      await press("Surprise me");
      await askSlowly(() => type(visitor, "is it a man"));
      await page.reload();
      const box = page.locator(".question-box input");
      assert.equal(await box.inputValue(), "is it a man");

      const route = await askSlowly(() => box.press("Enter"));
      await press(/Hint/);
      await page.locator(".questions .gold").waitFor();
      assert.equal((await move(() => route.continue())).turns.length, 1);
    },
  );

  test("are taken in a board's own language", async (context) => {
    const visitor = await visit(context, PHONE);
    const { page, press, move, see, inspect } = visitor;
    await see("things ·");
    const text = "nombre,¿Es una mujer?,¿Lleva gafas?\nAna,1,1\nBeto,0,1\nCarla,1,0\nDarío,0,0";
    await post(visitor, "decks", { name: "clase", text, language: "es" });
    await page.reload();
    await press("Guess Who: clase");
    await move(() => page.locator(".settings .primary").click());
    await type(visitor, "zxqv");
    await see("I did not understand that.");
    await inspect("who-spanish");
    const [turn] = (await move(() => type(visitor, "¿es un hombre?"))).turns;
    assert.deepEqual([turn.question.text, turn.opposite], ["¿Es una mujer?", true]);
  });
});
