// A player makes only the moves that they meant.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { untilAnswered } from "./support.js";
import { PHONE, PROJECTOR, visit, withBrowser } from "./visit.js";

/** The gap passes on the page's own clock, so a slow machine cannot stretch it. */
async function twice(page, gap, act) {
  const actAndSettle = async () => {
    await act();
    await page.waitForTimeout(100);
    await page.evaluate(untilAnswered);
    await page.waitForTimeout(100);
  };
  await page.evaluate(() => {
    const stopped = performance.now() + 1000;
    window.ticking ??= performance.now;
    Object.assign(window, { isHasty: true, stopped });
    performance.now = () => window.stopped;
  });
  await actAndSettle();
  await page.evaluate((gap) => {
    window.stopped += gap;
  }, gap);
  await actAndSettle();
  await page.evaluate(() => {
    window.stopped += 1000;
  });
}

async function tapTwice(page, control, gap = 150) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await twice(page, gap, () => page.touchscreen.tap(x + width / 2, y + height / 2));
}

describe("a double tap", () => {
  withBrowser();

  test("is one answer, and so is a key that bounces", async (context) => {
    const { page, button, view, press, see } = await visit(context, PHONE);
    await press("Start guessing");
    await see("Turn 1 of 20");
    for (const gap of [80, 250]) await tapTwice(page, button("Yes"), gap);
    await twice(page, 100, () => page.keyboard.press("n"));
    await see("Turn 4 of 20");
    assert.equal((await view()).turn, 4);
    await tapTwice(page, button("No"), 400);
    await see("Turn 6 of 20");
  });

  test("asks one question in Guess Who", async (context) => {
    const { page, button, view, press } = await visit(context, PHONE);
    await press(/^Guess Who Find/);
    let now = await press("Surprise me");
    await tapTwice(page, page.locator(".questions button").first());
    now = await view();
    assert.deepEqual([now.state, now.turns.length], ["question", 1]);
    const own = now.faces.find(({ name }) => name === now.you);
    await tapTwice(page, button(own.traits.includes(now.question.number) ? "Yes" : "No"));
    assert.equal((await view()).turns.length, 2);
  });

  test("judges one lesson, and flips a switch once", async (context) => {
    const { page, server, site, button } = await visit(context, PHONE, "--review", "on");
    const send = async (path, body) =>
      (
        await fetch(`${server.address}/api/v1/${path}`, {
          method: "POST",
          body: JSON.stringify(body),
        })
      ).json();
    for (const name of ["zig", "zag", "zog"]) {
      const { id } = await send("games", { game: "guess", deck: "faces" });
      await send(`games/${id}/moves`, { move: "reveal", name });
    }
    await page.goto(`${site}/#lessons`);
    await page.reload();
    await tapTwice(page, button(/^Approve:/).first());
    assert.equal(
      JSON.parse(server.run("lesson", "list", "--status", "pending", "--json")).total,
      2,
    );
    await tapTwice(page, page.getByRole("switch", { name: "Learn from players" }));
    await page.getByRole("switch", { name: "Learn from players", checked: false }).waitFor();
  });
});

describe("keys and undo", () => {
  withBrowser();

  test("a mistaken Yes is undone, and keys pass over a changed answer", async (context) => {
    const { page, server, move, press, see } = await visit(context, PROJECTOR);
    await press("Guess: faces");
    await press("Yes");
    await page.locator(".history select").focus();
    await move(() => page.locator(".history select").selectOption("probably"));
    let now = await move(() => page.keyboard.press("n"));
    assert.deepEqual(
      now.answers.map(({ answer }) => answer),
      ["probably", "no"],
    );
    while (now.state === "question") now = await press("No");
    await press("Yes");
    await page.getByRole("heading", { name: now.guess.name }).waitFor();
    assert.equal((await press("Undo")).state, "guess");
    await see(`Is it ${now.guess.text}?`);
    assert.equal(JSON.parse(server.run("lesson", "list", "--json")).total, 0);
  });

  test("the tree's form takes the typing, and says when it knows the name", async (context) => {
    const { page, button, view, move, press, see } = await visit(context, PROJECTOR);
    await press(/The growing tree/);
    for (const key of "nn") await move(() => page.keyboard.press(key));
    await page.keyboard.type("puma");
    const name = page.getByLabel("What were you thinking of?");
    assert.deepEqual([await name.inputValue(), (await view()).state], ["puma", "stumped"]);
    await page.getByLabel("What yes-or-no question").fill("Does it cluck?");
    await page.getByLabel("Yes", { exact: true }).check();
    for (const [typed, said] of [
      ["a tiger", "that is what I guessed"],
      ["Chicken", "with Yes to “Does it have feathers?”"],
    ]) {
      await name.fill(typed);
      await button("Grow a branch").click();
      await see(said);
    }
    assert.equal((await press("Grow it here too")).state, "taught");
  });
});
