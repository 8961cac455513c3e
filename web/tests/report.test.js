// The owner's report on a deck, after real games.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { startServer } from "./support.js";
import { arrive, HOST, PHONE, PROJECTOR, withBrowser } from "./visit.js";

/** Plays one game as a guest at one network, and gives the guest's cookie. */
async function play(server, thing, answerTo, cookie = "") {
  const send = async (path, body) => {
    const response = await fetch(`${server.address}/api/v1/games${path}`, {
      method: "POST",
      headers: { Cookie: cookie },
      body: JSON.stringify(body),
    });
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    assert.ok(response.ok);
    return response.json();
  };
  let view = await send("", { game: "guess", deck: "faces", seed: 1 });
  while (view.state !== "won" && view.state !== "taught") {
    const answer = view.question
      ? answerTo(view.question.text)
      : view.guess?.name === thing
        ? "yes"
        : "no";
    const move =
      view.state === "stumped" ? { move: "reveal", name: thing } : { move: "answer", answer };
    view = await send(`/${view.id}/moves`, move);
  }
  return cookie;
}

async function playAnAfternoon(server) {
  const [questions, ...rows] = server
    .run("deck", "export", "faces")
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const truly = (row) => (question) => row[questions.indexOf(question)];
  const falsely = (row) => (question) => (truly(row)(question) === "yes" ? "no" : "yes");
  let classmate;
  for (const row of rows.slice(0, 4)) classmate = await play(server, row[0], truly(row), classmate);
  await play(server, "Zork", () => "no", classmate);
  server.run("lesson", "approve", "--status", "pending");
  for (const row of rows.slice(0, 3)) await play(server, row[0], falsely(row));
}

describe("the owner's report", () => {
  withBrowser();

  for (const device of [PHONE, PROJECTOR])
    test(`plots wins and withdraws liars, ${device.viewport.width} wide`, async (context) => {
      const flags = ["--allow-host", HOST, "--public", "--player-limits", "0,0,0"];
      const server = await startServer(...flags);
      context.after(() => server.stop());
      const site = server.address.replace("127.0.0.1", HOST);
      const signIn = `${site}/#owner=${server.run("token")}`;
      const { page, button, see, inspect } = await arrive(context, device, server, signIn);
      const live = () =>
        JSON.parse(server.run("lesson", "list", "--status", "live", "--json")).total;
      await page.getByRole("link", { name: "Lessons" }).click();
      await page.getByRole("link", { name: "See how Hunch is doing" }).click();
      await see("No games to show yet");
      await inspect("report-empty");

      await playAnAfternoon(server);
      await page.reload();
      await page.getByRole("img", { name: /Hunch guessed 4 of 5 games \(80%\)/ }).waitFor();
      assert.equal(await page.locator(".plot circle").count(), 5);
      await see("3 games with answers that Hunch ignores");
      await see("Not included: 1 trusted player on that network");
      await page.getByText("Show as a table").click();
      await page.getByRole("row", { name: /Game 5 .* 0 of 1 80%/ }).waitFor();
      await inspect("report");

      await button("Withdraw: 3 players on one network").click();
      await see("Nobody stands out");
      assert.equal(live(), 5);
      await page.reload();
      await see("You withdrew 3 lessons of 3 players");
      await button("Undo").click();
      await see("3 players on one network");
      assert.equal(live(), 8);

      await button("Withdraw: 3 players on one network").click();
      await see("Nobody stands out");
      server.run("lesson", "approve", "--status", "withdrawn");
      await page.reload();
      await see("3 players on one network");
      assert.equal(await button("Undo").count(), 0);

      await page.getByRole("link", { name: "Zork" }).click();
      assert.equal(await page.getByPlaceholder(/thing/).inputValue(), "Zork");
      await page.goBack();
      await page.getByLabel("Deck").selectOption("things");
      await see("No games to show yet");
    });
});
