// "Nothing you did is gone" is true.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { holdRequest, reportProgress } from "./delays.js";
import { arrive, HOST, PHONE, PROJECTOR, speaking, visit, withBrowser } from "./visit.js";

/** The page comes back only after the server has, so all that it sends is from the browser's storage. */
async function reloadAfterRestart({ page, server }) {
  const address = page.url();
  await page.goto("about:blank");
  await server.restart();
  await page.goto(address);
}

const loseReply = async (route) => {
  const request = route.request();
  await fetch(request.url().replace(HOST, "127.0.0.1"), {
    method: "POST",
    headers: { "Idempotency-Key": request.headers()["idempotency-key"] },
    body: request.postData(),
  });
  await route.abort();
};

describe("with no connection", () => {
  withBrowser();

  test("a move goes by itself, once, and a slow one says so", async (context) => {
    const { page, server, button, view, press, see, inspect } = await visit(context, PHONE);
    await press("Start guessing");
    await see("Turn 1 of 20");
    await server.crash();
    await button("No").click();
    await button("Yes").click();
    await see("The connection is lost");
    await inspect("offline");
    await server.restart();
    await see("Turn 2 of 20");

    await page.route("**/moves?*", loseReply, { times: 1 });
    await button("No").click();
    await see("Turn 3 of 20");

    await page.route("**/moves?*", (route) => see("Sending…").then(() => route.continue()), {
      times: 1,
    });
    await press("No");
    assert.deepEqual(
      (await view()).answers.map(({ answer }) => answer),
      ["no", "no", "no"],
    );
  });

  test("a slow move shows its progress in the player's language, and is waited for", async (context) => {
    const { page, server, site, button, press, see, inspect } = await visit(
      context,
      speaking("es", PHONE),
    );
    const deck = { name: "aves", language: "es", text: "nombre,vuela\nloro,sí\nkiwi,no" };
    await fetch(`${server.address}/api/v1/decks`, { method: "POST", body: JSON.stringify(deck) });
    await page.clock.install();
    await page.goto(`${site}/#deck/aves`);
    await page.reload();
    await press("Que adivine Hunch");
    const move = await holdRequest(page, "**/moves?*");
    const report = await reportProgress(page, move);
    const failures = [];
    page.on("requestfailed", (request) => request.method() === "POST" && failures.push(request));
    await button("No").click();

    // Together these pass the time limit twice over.
    for (let done = 1; done <= 4; done++) {
      await report({ task: "Reading the deck", done, total: 40 });
      await page.clock.fastForward(20_000);
    }
    await report({ task: "Reading the deck", done: 5, total: 40 });
    await see("Enviando…");
    assert.equal(await page.getByText("Reading the deck").count(), 0);
    await inspect("progress");
    await move.release();
    await page.getByRole("progressbar", { name: "Enviando…" }).waitFor({ state: "detached" });
    assert.deepEqual(failures, []);
  });

  test("flipped cards show at once, and they and a guess outlast a reload", async (context) => {
    const first = await visit(context, PHONE);
    await first.page.goto(`${first.site}/#friend/faces`);
    const { invite } = await first.press(/Out loud/);
    const second = await arrive(context, PHONE, first.server, `${first.site}/#join/${invite}`);
    await first.see("24 left");
    await first.page.getByRole("link", { name: "Hunch, back" }).click();
    await first.page.getByRole("link", { name: "Back to your game with a friend" }).click();
    await first.see("24 left");

    await first.server.crash();
    const cards = first.page.locator(".yours button");
    for (let card = 0; card < 5; card++) await cards.nth(card).click();
    await first.see("Who is it? 19 left");
    await reloadAfterRestart(first);
    await second.see("Your friend’s board: 19 left");

    await first.server.crash();
    await first.button("Make a guess").click();
    await cards.last().click();
    await first.button(/^Guess \w+$/).click();
    await reloadAfterRestart(first);
    await second.see("Your friend guessed");
  });

  test("changed answers and what was typed outlast a reload", async (context) => {
    const player = await visit(context, PROJECTOR);
    const { page, server, button, view, press } = player;
    await press("Start guessing");
    for (let turn = 0; turn < 2; turn++) await press("No");
    await server.crash();
    for (const place of [0, 1])
      await page.locator(".history select").nth(place).selectOption("probably");
    assert.equal(await page.locator("select.probably").count(), 2);
    await reloadAfterRestart(player);
    while ((await view()).revision < 5) await page.waitForTimeout(50);
    assert.deepEqual(
      (await view()).answers.map(({ answer }) => answer),
      ["probably", "probably"],
    );

    const { question } = await view();
    await page.getByRole("heading", { name: question.wording ?? question.text }).waitFor();
    await button("Tell me what it is").click();
    await page.getByLabel("What was it?").fill("zorblax");
    await page.getByLabel("A question that tells it from other things").fill("Is it zorby?");
    await page.getByLabel("Yes", { exact: true }).check();
    await page.reload();
    assert.equal((await press("Teach me")).answers[2].question, "Is it zorby?");
  });

  test("three taps on Start make one game", async (context) => {
    const { server, button, see } = await visit(context, PHONE);
    await see("things ·");
    await server.crash();
    for (let tap = 0; tap < 3; tap++) await button("Start guessing").click();
    await server.restart();
    await see("Turn 1 of 20");
    assert.match(server.run("db", "check"), /and 1 game\./);
  });

  test("edits show at once and outlast a reload, and a refused one comes back", async (context) => {
    const owner = await visit(context, PROJECTOR);
    const { page, server, site, button, see } = owner;
    await page.goto(`${site}/#deck/faces`);
    await see("24 things");
    await server.crash();
    await button(/^Priya: Do they have a beard/).click();
    await page.getByLabel("A new thing").fill("Zed");
    await button("Add the thing").click();
    await button("Fergus").click();
    await page.getByLabel("Name", { exact: true }).fill("Priya");
    await page.getByLabel("Description").fill("A long story");
    await button("Save").click();
    await see("25 things");
    await button("Priya: Do they have a beard? yes").first().waitFor();

    await reloadAfterRestart(owner);
    await page.getByRole("dialog").getByText("is used twice").waitFor();
    assert.equal(await page.getByLabel("Description").inputValue(), "A long story");
    await button("Cancel").click();
    await see("25 things · 15 questions. Every change is saved.");
    await button("Priya: Do they have a beard? yes").waitFor();
  });
});
