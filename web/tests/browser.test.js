// Plays the games in the web app.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { fullTree } from "./support.js";
import { PHONE, PROJECTOR, visit, withBrowser } from "./visit.js";

describe("the web app", () => {
  withBrowser();

  for (const device of [PHONE, PROJECTOR]) {
    const { width } = device.viewport;

    test(`the guesser guesses, at ${width}`, async (context) => {
      const { page, view, move, press, see, inspect } = await visit(context, device);
      await see("things ·");
      await inspect("home");
      await press("Start guessing");
      await see("Turn 1 of 20");
      let now;
      for (const key of "nyy") now = await move(() => page.keyboard.press(key));
      await page.reload();
      await see(now.question.wording ?? now.question.text);
      assert.equal((await move(() => page.keyboard.press("u"))).turn, 3);
      await press("Probably");
      now = await move(() => page.locator(".history select").last().selectOption("probably_not"));
      assert.deepEqual(
        now.answers.map(({ answer }) => answer),
        ["probably_not", "yes", "probably"],
      );
      for (const answer of ["Yes", "No"]) now = await press(answer);
      await page.getByText("Peek at my hunches").click();
      await page.locator(".peek li").nth(5).waitFor();
      await page.evaluate(() => scrollTo(0, 0));
      await inspect("question");
      while (now.state === "question") now = await press("No");
      await see(`Is it ${now.guess.text}?`);
      await inspect("guess");
      await press("Yes");
      await see("I got it in");
      await inspect("won");
      assert.equal((await view()).state, "won");
    });

    test(`a topic is played, and "Close!" narrows it down, at ${width}`, async (context) => {
      const { server, press, see, inspect } = await visit(context, device);
      const deck = JSON.parse(server.run("deck", "export", "animals", "--format", "json"));
      const cells = deck.things.find(({ key }) => key === "poodle").cells.split(",");
      const buttons = { yes: "Yes", probably: "Yes", maybe: "Don’t know" };
      let now = await press(/^animals Think of an animal/i);
      await see("Think of an animal.");
      while (now.guess?.name !== "poodle") {
        if (now.guess?.name === "dog") {
          await see("if yours is one kind of that");
          await inspect("close");
          now = await press("Close!");
        } else {
          const cell = cells[deck.questions.findIndex(({ text }) => text === now.question?.text)];
          now = await press(buttons[cell] ?? "No");
        }
      }
      assert.ok(now.answers.some(({ answer }) => answer === "close"));
    });

    test(`a child plays, and a shared name is asked about, at ${width}`, async (context) => {
      const { page, button, press, see, inspect } = await visit(context, device);
      await page.getByRole("switch", { name: "For children" }).click();
      await page.reload();
      assert.equal((await press("Start guessing")).children, true);
      await button("Tell me what it is").click();
      await page.getByLabel("What was it?").fill("Mercury");
      await page.keyboard.press("Enter");
      await see("Which one?");
      await inspect("namesakes");
      assert.equal((await press(/^Freddie Mercury \w/)).thing.name, "Freddie Mercury");
    });

    test(`the guesser is taught, at ${width}`, async (context) => {
      const { page, button, move, press, see, inspect } = await visit(context, device);
      let now = await press("Start guessing");
      await see("Turn 1 of 20");
      now = await press(/people/.test(now.question.text) ? "Yes" : "No");
      while (!now.player_won) now = await press("No");
      await see("You win!");
      await page.getByLabel("What was it?").fill("gi");
      await button("giraffe").waitFor();
      await inspect("teach");
      await page.getByLabel("What was it?").fill("girafe");
      await page.keyboard.press("Enter");
      await button("No, it is “girafe”").waitFor();
      await inspect("slip");
      assert.equal((await move(() => page.keyboard.press("Enter"))).thing.name, "giraffe");
      await see("Where we disagreed");
      await inspect("disagreements");

      now = await press("Play again");
      while (now.state === "question") now = await press("No");
      await button("Tell me what it is").click();
      const name = `<img src=x> ${width}`;
      await page.getByLabel("What was it?").fill(name);
      await page.getByLabel("A question that tells it from").fill(`Is it ${width} wide?`);
      await page.getByLabel("Yes", { exact: true }).check();
      now = await press("Teach me");
      await inspect("follow-up");
      while (now.state === "question") now = await press("Don’t know");
      await see(`Now I know about ${name}`);
    });

    test(`the tree grows, at ${width}`, async (context) => {
      const { page, press, see, inspect } = await visit(context, device);
      let now = await press(/The growing tree/);
      await see("Think of an animal");
      now = await press("No");
      await page.reload();
      // Only what is in the frame is drawn, and the frame is measured after the first drawing.
      await page.locator(".node.lit:not(.here)").waitFor();
      assert.equal(await page.locator(".node.lit").count(), 2);
      while (now.state !== "stumped") now = await press("No");
      const [name, question] = ["otter", "Does it swim?"];
      await page.getByLabel("What were you thinking of?").fill(name);
      await page.getByLabel("What yes-or-no question").fill(question);
      await page.getByLabel("Yes", { exact: true }).check();
      await inspect("tree-teach");
      await press("Grow a branch");
      await page.locator(".node.grown.here", { hasText: name }).waitFor();
      await inspect("tree-taught");
      await press("Play again");
      await press("No");
      await inspect("tree");
      await press("Yes");
      await see("Is it an otter?");
      await press("Yes");
      await see("I guessed it!");
    });

    test(`a duel is played to its review, at ${width}`, async (context) => {
      const { page, button, view, move, press, see, inspect } = await visit(context, device);
      await press(/^Guess Who Find/);
      await see("Who will you be?");
      await page.getByLabel("Your name").fill("Robin");
      await page.getByLabel("Easy").check();
      await inspect("pick");
      await button(/^Priya/).click();
      await see("You are Priya");
      await press("Hint");
      await see("Best:");
      let now = await press(/^Do they have a beard/);
      assert.deepEqual([now.opponent, now.player], ["easy", "Robin"]);
      const truth = () =>
        now.faces.find(({ name }) => name === "Priya").traits.includes(now.question.number);
      await inspect("duel-answer");
      await press(truth() ? "No" : "Yes");
      await see("Look again");
      now = await press(truth() ? "Yes" : "No");
      await page.reload();
      await see("You are Priya");
      const down = (flag) => now.faces.filter((face) => !face[flag]).length;
      assert.equal(await page.locator(".yours .down").count(), down("standing"));
      assert.equal(await page.locator(".theirs .down").count(), down("standing_for_opponent"));
      await inspect("duel");

      const suspect = () => page.locator(".yours button:enabled").first().click();
      await suspect();
      await inspect("confirm");
      await page.keyboard.press("Escape");
      assert.equal((await view()).revision, now.revision);
      while (!now.review) {
        if (now.question) now = await press(truth() ? "Yes" : "No");
        else if (now.questions.some(({ open }) => open))
          now = await move(() => page.locator(".questions button").first().click());
        else now = await suspect().then(() => press(/^Guess \w+$/));
      }
      await see(now.state === "won" ? "You win!" : "I win!");
      assert.equal(await page.locator(".chart circle").count(), now.turns.length + 1);
      await inspect("review");
    });

    test(`it reads aloud, and any deck is a board, at ${width}`, async (context) => {
      const { page, press, see, inspect } = await visit(context, device);
      await page.evaluate(() => {
        speechSynthesis.speak = ({ text }) => Object.assign(window, { spoken: text });
      });
      await page.getByRole("switch", { name: "Read aloud" }).click();
      const { question } = await press("Guess: faces");
      await page.waitForFunction(
        (text) => window.spoken === `Think of one of these. ${text}`,
        question.text,
      );
      assert.equal(await page.locator(".answers button .icon").count(), 3);
      await inspect("aloud");
      await page.goBack();
      await press("Guess Who: things");
      await press("Surprise me");
      await see("You are");
      await inspect("duel-things");
    });
  }

  test("a tree of 32,767 nodes is uploaded, folded, panned and downloaded", async (context) => {
    const { page, button, press, see, inspect } = await visit(context, PROJECTOR);
    const upload = (file) =>
      page
        .getByLabel("Upload a tree file")
        .setInputFiles({ name: "big one.txt", mimeType: "text/plain", buffer: Buffer.from(file) });
    await upload("Q:\nCut off?\n");
    await see("the tree is incomplete");
    await upload(fullTree(1));
    await button("Play: big one").waitFor();
    await upload(fullTree(14));
    await button("Replace").click();
    await see("16,384 answers");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByLabel("Download: big one").click(),
    ]);
    assert.equal(download.suggestedFilename(), "big one.txt");
    assert.ok(readFileSync(await download.path(), "utf8") === fullTree(14));

    await press("Play: big one");
    await press("Yes");
    const folded = page.getByRole("button", { name: /^Is it after yyy\?/ });
    await folded.click();
    await page.getByRole("button", { name: /^Is it after yyy\?/, expanded: true }).waitFor();
    await inspect("tree-big");
    await button("Unfold all").click();
    const here = page.locator(".node.here");
    const start = await here.boundingBox();
    await page.locator(".frame").press("ArrowLeft");
    await page.waitForFunction(
      (x) => document.querySelector(".here").getBoundingClientRect().x > x + 50,
      start.x,
    );
    for (let i = 0; i < 7; i++) await button("Zoom out").click();
    assert.ok((await here.boundingBox()).width < start.width / 3);
    assert.ok((await page.locator(".node").count()) < 500);
  });
});
