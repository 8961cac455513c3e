// Two browsers play each other, on a server where neither is the owner.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { describe, test } from "node:test";
import { arrive, PHONE, PROJECTOR, visit, withBrowser } from "./visit.js";

const card = ({ page }, name) =>
  page.locator(".yours li").filter({ has: page.getByText(name, { exact: true }) });

/** The second player comes by the QR code on the first one's screen. */
async function meet(context, mode) {
  const first = await visit(context, PROJECTOR, "--public");
  await first.page.getByRole("link", { name: "Play a friend" }).click();
  await first.see("How will you two ask?");
  await first.inspect("friends-mode");
  await first.press(mode);
  await first.see("Invite a friend");
  await first.inspect("friends-invite");
  const input = await first.page.getByAltText("QR code of the link").screenshot();
  const link = execFileSync("zbarimg", ["--nodbus", "-q", "--raw", "png:-"], { input })
    .toString()
    .trim();
  assert.equal(link, await first.page.getByLabel("Link", { exact: true }).inputValue());

  await first.page.goto(link);
  await first.see("This link is for your friend.");
  await first.page.getByRole("link", { name: "Back to the game" }).click();
  const second = await arrive(context, PHONE, first.server, link);
  for (const player of [first, second]) await player.see("You are ");
  return { first, second, link };
}

async function guess(player, name) {
  await card(player, name).getByRole("button").click();
  return player.press(`Guess ${name}`);
}

/** The asker halves the board, and the other answers truly. */
async function ask(asker, other) {
  const { questions, faces } = await asker.view();
  const half = faces.filter((face) => face.standing).length / 2;
  const [{ text, number }] = questions
    .filter(({ open }) => open)
    .sort((a, b) => Math.abs(a.yes - half) - Math.abs(b.yes - half));
  await asker.move(() => asker.page.locator(".questions").getByText(text).click());
  await other.page.getByRole("heading", { name: text }).waitFor();
  const { you } = await other.view();
  await other.page.locator(".speech").getByText(you, { exact: true }).waitFor();
  const isYes = faces.find(({ name }) => name === you).traits.includes(number);
  await other.press(isYes ? "Yes" : "No");
  await asker.see("It is your friend’s turn");
}

describe("friends", () => {
  withBrowser();

  test("play to the end, through a reload and a crash", async (context) => {
    const { first, second, link } = await meet(context, /On the screen/);
    const third = await arrive(context, PHONE, first.server, link);
    await third.page.getByRole("heading", { name: "Someone else has joined" }).waitFor();
    await third.inspect("friends-taken");

    await ask(first, second);
    await second.page.reload();
    await ask(second, first);
    await second.inspect("friends-waiting");
    await first.inspect("friends-turn");
    await first.server.crash();
    await second.see("Reconnecting…");
    await first.server.restart();

    let [mover, other] = [first, second];
    const standing = async () => (await mover.view()).faces.filter((face) => face.standing);
    while ((await standing()).length > 1) {
      await ask(mover, other);
      [mover, other] = [other, mover];
    }
    assert.equal((await guess(mover, (await standing())[0].name)).state, "won");
    await mover.see("You win!");
    await other.see("Your friend wins!");
    await other.see("You 0 · Friend 1");
    assert.equal(await second.page.getByText("Reconnecting…").count(), 0);

    await first.press("Rematch");
    await second.see("Your friend wants to play again.");
    await second.inspect("friends-end");
    await second.press("Rematch");
    await second.see("Ask a question");
    await first.see("It is your friend’s turn");
  });

  test("ask in their own words, which the other is not shown", async (context) => {
    const { first, second } = await meet(context, /On the screen/);
    await first.page.locator(".question-box input").fill("is he a bloke");
    await first.move(() => first.page.keyboard.press("Enter"));
    await first.server.crash();
    await first.server.restart();
    await second.page.getByRole("heading", { name: "Is it a woman?" }).waitFor();
    const { you, faces, question } = await second.view();
    const isWoman = faces.find(({ name }) => name === you).traits.includes(question.number);
    const [answer, reverse] = isWoman ? ["Yes", "No"] : ["No", "Yes"];
    const answered = await second.press(answer);
    assert.doesNotMatch(JSON.stringify(answered), /bloke/);
    await second.see(`Is it a woman? ${answer}`);
    await first.see(`“is he a bloke” ${reverse}`);
    const asked = await first.view();
    for (const { turns } of [asked, answered])
      assert.deepEqual([turns[0].opposite, turns[0].answer], [true, reverse.toLowerCase()]);
    assert.ok(asked.faces.find(({ name }) => name === you).standing);
    await second.inspect("friends-typed");
  });

  test("do not take the seat of an earlier invitation of their own", async (context) => {
    const { page, site, press, see } = await visit(context, PHONE, "--public");
    const invitations = [];
    for (const mode of [/On the screen/, /Out loud/]) {
      await page.goto(`${site}/#friend/faces`);
      invitations.push((await press(mode)).invite);
      await see("Invite a friend");
    }
    await page.goto(`${site}/#join/${invitations[0]}`);
    await see("This link is for your friend.");
  });

  test("talk, flip their own cards, and finish a series", async (context) => {
    const { first, second } = await meet(context, /Out loud/);
    const names = (await second.view()).faces.map(({ name }) => name);
    // Faster than the server answers.
    await second.page.evaluate(() => {
      for (const button of [...document.querySelectorAll(".yours button")].slice(0, 6))
        button.click();
    });
    await second.see(`Who is it? ${names.length - 6} left`);
    await card(second, names[2]).getByRole("button").click();
    await first.see(`Your friend’s board: ${names.length - 5} left`);
    await first.page.getByText("Ideas for questions").click();
    for (const player of [first, second]) await player.inspect("friends-talk");

    for (let wins = 1; wins <= 5; wins++) {
      await first.button("Make a guess").click();
      await guess(first, (await second.view()).you);
      await second.see(`You 0 · Friend ${wins}`);
      if (wins < 5) for (const player of [first, second]) await player.press("Rematch");
    }
    await first.see("You win the series!");
    await second.see("Your friend wins the series!");
    await first.press("New series");
    await first.page.getByRole("link", { name: "All games" }).last().click();
    await second.press("New series");
    await first.page.locator("a.resume").click();
    await first.see("You 0 · Friend 0");
  });

  test("a game with a code leaves the way back to a linked game", async (context) => {
    const { page, site, press, button, see } = await visit(context, PHONE);
    await page.goto(`${site}/#friend/faces`);
    const { id } = await press(/Out loud/);
    await see("Invite a friend");
    await page.goto(`${site}/#code/faces`);
    await button("Make one up").click();
    await press("I am the sun");
    await press(/Show my secret card/);
    await page.waitForFunction(() => Object.keys(localStorage).some((key) => /\.code$/.test(key)));
    await page.goto(`${site}/#`);
    assert.ok((await page.locator("a.resume").getAttribute("href")).includes(id));
  });
});
