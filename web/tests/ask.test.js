// Plays the reverse game in the web app.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertInSight, PHONE, PROJECTOR, post, visit, withBrowser } from "./visit.js";

/** Opens a game whose secret the test knows. */
async function begin(visitor, options) {
  await visitor.see("things ·");
  const { id } = await post(visitor, "games", { game: "ask", ...options });
  await visitor.page.evaluate((id) => location.assign(`#${id}`), id);
  await visitor.page.locator(".question-box").waitFor();
}

const typing =
  ({ page, move }) =>
  async (question) => {
    await page.locator(".question-box input").fill(question);
    return move(() => page.keyboard.press("Enter"));
  };

/** Runs in the page, in place of a service that would need a microphone and the internet. */
function fakeRecognition() {
  window.SpeechRecognition = class {
    start() {
      window.listener = this;
    }
    stop() {
      this.onend();
    }
    abort() {
      this.isAborted = true;
    }
    hear(transcript) {
      this.onresult({ results: [[{ transcript }]] });
    }
  };
}

describe("the reverse game", () => {
  withBrowser();

  for (const device of [PHONE, PROJECTOR]) {
    const { width } = device.viewport;

    test(`is typed, won, reviewed and shared, at ${width}`, async (context) => {
      const visitor = await visit(context, device);
      const { page, calls, button, move, press, see, inspect } = visitor;
      const ask = typing(visitor);
      const replies = [];
      calls.on("reply", ({ path }) => replies.push(path));
      const bubble = () => page.locator(".bubble").innerText();
      await begin(visitor, { secret: "giraffe" });
      await see("I am thinking of something.");
      await inspect("ask-start");

      await ask("an animal?");
      assert.match(await bubble(), /^Is it an animal\?\s+Yes$/);
      await ask("can it fly");
      await ask("has no tail");
      assert.match(await bubble(), /(opposite| not? |less).*\s+No$/);
      const puzzled = await ask("does it have <b>zxqv</b> legs");
      assert.match(await bubble(), /<b>zxqv<\/b>.*did not understand.*cost you no turn/s);
      await see("Turn 4 of 20");
      await inspect("ask-puzzled");
      assert.equal((await press(puzzled.reply.near[0])).turn, 5);
      await press("Hint (3)");
      assert.match(await bubble(), /^Hint: /);
      await page.getByLabel("Your question", { exact: true }).fill("is it a gi");
      await page.reload();
      await button("Hint (2)").waitFor();
      await inspect("ask-hint");
      assert.doesNotMatch(await page.content(), /giraffe|🦒/i);
      assert.ok(!replies.some((path) => path.endsWith("/candidates")));

      await page.locator(".question-box input").press("End");
      await page.keyboard.type("raffe");
      const won = await move(() => button("Ask").click());
      await see("You got it in 6 turns!");
      assert.deepEqual(
        await page.locator(".history .left").allInnerTexts(),
        won.review.map(({ left }) => `${left.toLocaleString("en")} left`),
      );
      await see(`Better: “${won.review.find(({ better }) => better).better.question}”`);
      await inspect("ask-won");
      await page.evaluate(() =>
        addEventListener("copy", () => {
          window.copied = String(getSelection());
        }),
      );
      await button("Share result").click();
      await button("Copied").waitFor();
      assert.equal(await page.evaluate(() => window.copied), won.share);
      assert.equal((await press("Play again")).turn, 1);
    });

    test(`is won by tapping alone, and read aloud, at ${width}`, async (context) => {
      const visitor = await visit(context, device);
      const { page, button, move, press, see, inspect } = visitor;
      await page.evaluate(() => {
        window.said = [];
        speechSynthesis.speak = ({ text }) => window.said.push(text);
      });
      const hear = (words) => page.waitForFunction((words) => window.said.includes(words), words);
      await page.getByRole("switch", { name: "Read aloud" }).click();
      await begin(visitor, { deck: "animals", secret: "elephant" });
      await hear("I am thinking of an animal. Ask me!");
      let now = await visitor.view();
      await button(`Read aloud: ${now.ideas[1]}`).click();
      await hear(now.ideas[1]);
      while (now.ideas.length > 0 && now.turn < 10)
        now = await move(() => page.locator(".to-tap button").first().click());
      await hear((await page.locator(".bubble").innerText()).replace(/\s+/g, " "));
      await inspect("ask-aloud");
      await button("Guess").click();
      await button("elephant").waitFor();
      await inspect("ask-things");
      assert.equal((await press("elephant")).state, "won");
      await see("You got it in");
    });

    test(`starts at home, and has one thing a day, at ${width}`, async (context) => {
      // The day must not end during the test.
      const timezoneId = new Date().getUTCHours() === 23 ? "Etc/GMT+6" : "UTC";
      const { page, button, press, see, inspect } = await visit(context, { ...device, timezoneId });
      await page.getByRole("combobox", { name: "Topic" }).selectOption("food");
      await page.getByRole("radio", { name: "Hard" }).check();
      const chosen = await press("Start asking");
      assert.deepEqual([chosen.deck, chosen.difficulty], ["food", "hard"]);
      await page.goBack();
      assert.ok(await page.getByRole("radio", { name: "Hard" }).isChecked());

      const daily = await press("Find today’s thing");
      assert.equal(daily.day, await page.evaluate(() => new Date().toLocaleDateString("sv")));
      await press(daily.ideas[0]);
      await page.goBack();
      await page.getByRole("link", { name: "Go on with today’s game" }).click();
      await see("Turn 2 of 20");
      await button("Give up").click();
      const { secret, share } = await press("Show me");
      await see(`It was ${secret.text}.`);
      await inspect("ask-lost");
      assert.equal((await press("Play again")).day, undefined);
      await page.getByRole("link", { name: /back to all games/ }).click();
      assert.equal(await page.locator(".result").innerText(), share);
      assert.equal(await button("Find today’s thing").count(), 0);
      await page.locator(".reverse").scrollIntoViewIfNeeded();
      await inspect("ask-home");

      await page.clock.setFixedTime(Date.now() + 25 * 60 * 60_000);
      await page.reload();
      await button("Find today’s thing").waitFor();
    });
  }

  test("keeps the reply, the box and the near questions above a keyboard", async (context) => {
    const visitor = await visit(context, { ...PHONE, viewport: { width: 375, height: 400 } });
    await begin(visitor, { secret: "giraffe" });
    await typing(visitor)("does it have zxqv legs");
    await visitor.inspect("ask-keyboard");
    await assertInSight(visitor.page, ".bubble, .question-box input, .to-tap button");
    await visitor.page.keyboard.type("animal");
    await visitor.move(() => visitor.button("Ask").tap());
    assert.equal(await visitor.page.locator(".question-box input:focus").inputValue(), "");
  });

  test("shows all that a move needs on a phone on its side", async (context) => {
    const visitor = await visit(context, { ...PHONE, viewport: { width: 844, height: 390 } });
    await begin(visitor, { secret: "giraffe" });
    await visitor.press("Hint (3)");
    await visitor.inspect("ask-short");
    await assertInSight(visitor.page, ".bubble, .asking :is(input, button)");
  });

  test("takes dictation where the browser has it", async (context) => {
    const visitor = await visit(context, PHONE);
    const { page, button, move, see, inspect } = visitor;
    await page.addInitScript(fakeRecognition);
    await page.reload();
    await begin(visitor, { secret: "owl" });
    await see("The browser may send your speech to its maker.");
    await button("Say your question").click();
    await page.evaluate(() => listener.hear("can it"));
    assert.equal(await page.locator(".question-box input").inputValue(), "can it");
    await inspect("ask-listening");
    await page.evaluate(() => listener.hear("can it fly"));
    const { reply } = await move(() => page.evaluate(() => listener.onend()));
    assert.deepEqual([reply.typed, reply.answer], ["can it fly", "yes"]);

    await button("Say your question").click();
    await button("Say your question").click();
    await see("I heard nothing.");
    await button("Say your question").click();
    await page.evaluate(() => [listener.onerror({ error: "not-allowed" }), listener.onend()]);
    await see("I cannot listen");
    await button("Say your question").click();
    await page.getByRole("link", { name: /back to all games/ }).click();
    await page.waitForFunction(() => listener.isAborted);

    await page.addInitScript(() => {
      window.SpeechRecognition = window.webkitSpeechRecognition = undefined;
    });
    await page.reload();
    await begin(visitor, {});
    assert.equal(await button("Say your question").count(), 0);
    assert.equal(await page.getByText("send your speech").count(), 0);
  });

  test("is played on a user's deck in its language, and the owner sees the rest", async (context) => {
    const visitor = await visit(context, { ...PHONE, viewport: { width: 360, height: 740 } });
    const { page, button, press, see, inspect } = visitor;
    const open = (address) => page.evaluate((address) => location.assign(address), address);
    await see("things ·");
    const text = "nombre,¿Puede volar?,¿Ladra?\nbúho,yes,no\nperro,no,yes\ngato,no,no";
    await post(visitor, "decks", { name: "mascotas", text, language: "es" });
    await page.reload();
    assert.equal((await press("Ask: mascotas")).deck, "mascotas");
    await open("#deck/mascotas");
    assert.equal((await press("Let me ask")).deck, "mascotas");
    await open("#play/mascotas");
    await press(/^Start asking/);
    await see("I am thinking of something from “mascotas”");
    assert.equal((await typing(visitor)("puede volar")).reply.question, "¿Puede volar?");
    for (const question of ["zxqv", "<i>blorp</i>", "zxqv?"]) await typing(visitor)(question);
    await see("I did not understand that.");
    await inspect("ask-spanish");

    await open("#report/mascotas");
    await see("2 times");
    assert.deepEqual(await page.locator(".unheard bdi").allInnerTexts(), ["zxqv", "<i>blorp</i>"]);
    await inspect("report-unheard");
    await button("Clear the list").click();
    await button("Forget them").click();
    await see("will be listed here");
  });
});
