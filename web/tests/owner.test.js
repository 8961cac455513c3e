// The owner of a shared server and a player, each in a browser.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { arrive, PHONE, PROJECTOR, visit, withBrowser } from "./visit.js";

const link = ({ page }, name) => page.getByRole("link", { name });
const toggle = ({ page }, name, checked) => page.getByRole("switch", { name, checked });

async function share(context, device) {
  const player = await visit(context, PHONE, "--public");
  const token = player.server.run("token");
  const owner = await arrive(context, device, player.server, `${player.site}/#owner=${token}`);
  await link(owner, "Make your own deck").waitFor();
  assert.ok(!owner.page.url().includes(token));
  return { player, owner, token };
}

async function teachTree(player, name) {
  await player.page.goto(player.site);
  let now = await player.press(/The growing tree/);
  while (now.state !== "stumped") now = await player.press("No");
  await player.page.getByLabel("What were you thinking of?").fill(name);
  await player.page.getByLabel("What yes-or-no question").fill(`Is it like ${name}?`);
  await player.page.getByLabel("Yes", { exact: true }).check();
  await player.press("Grow a branch");
}

describe("a shared server", () => {
  withBrowser();

  test("shows the owner's controls only to the owner", async (context) => {
    const { player, owner, token } = await share(context, PROJECTOR);
    await player.see("things ·");
    await player.inspect("home-player");
    await owner.inspect("home-owner");
    assert.equal(await player.page.getByText(/^(Edit|Share|Remove|Lessons|Upload.*)$/).count(), 0);

    await player.page.goto(`${player.site}/#deck/faces`);
    await player.page.getByLabel("The owner’s token").fill("not it");
    await player.button("Sign in").click();
    await player.see("That is not the owner's token");
    await player.inspect("sign-in");
    await player.page.getByLabel("The owner’s token").fill(token);
    await player.button("Sign in").click();
    await player.page.getByRole("heading", { name: "faces" }).waitFor();

    await owner.button("Sign out").click();
    await link(owner, "Owner’s sign-in").waitFor();
    assert.equal(await link(owner, "Make your own deck").count(), 0);
  });

  test("opens a hidden deck only by its link", async (context) => {
    const { player, owner } = await share(context, PROJECTOR);
    await link(owner, "Share: faces").click();
    await toggle(owner, "Hide from everyone", false).click();
    await owner.see("will stop working");
    await owner.button("Hide").click();
    await toggle(owner, "Hide from everyone", true).waitFor();
    await owner.inspect("share");
    const address = await owner.page.getByLabel("Link", { exact: true }).inputValue();
    assert.equal(address, player.server.run("deck", "link", "faces", "--url", player.site));

    await player.page.reload();
    await player.button("Guess: things").waitFor();
    assert.equal(await player.button("Guess: faces").count(), 0);
    await player.page.goto(`${player.site}/#play/faces`);
    await link(player, /^All games/).waitFor();
    await player.page.goto(address);
    await player.button(/^Guess Who/).waitFor();
    await player.inspect("deck-link");
    await player.press(/^Guess Who/);
    await player.page.getByLabel("Perfect").check();
    await player.button("Surprise me").click();
    await player.see("Ask a question");
  });

  test("lets a player who met the limit try again", async (context) => {
    const { page, button, see, inspect } = await visit(context, PHONE, "--public");
    await see("things ·");
    const refuse = (route) => route.fulfill({ status: 429, json: { detail: "that is too many" } });
    await page.route("**/session?*", refuse, { times: 1 });
    await page.reload();
    await see("That is too many.");
    await inspect("too-many");
    await button("Try again").click();
    await see("things ·");
  });

  test("tells the owner why a verdict was refused", async (context) => {
    const { player, owner } = await share(context, PROJECTOR);
    await teachTree(player, "a newt");
    await owner.page.goto(`${owner.site}/#lessons`);
    const refuse = (route) => route.fulfill({ status: 409, json: { detail: "it does not fit" } });
    await owner.page.route("**/lessons/approve?*", refuse, { times: 1 });
    await Promise.all([
      owner.page.waitForResponse(/lessons\?/),
      owner.button("Approve: a newt").click(),
    ]);
    await owner.page.locator(".lesson[aria-busy=false]").waitFor();
    await owner.inspect("lessons-refused");
    await owner.see("It does not fit.");

    await owner.page.context().clearCookies();
    await owner.button("Approve: a newt").click();
    await owner.page.getByLabel("The owner’s token").waitFor();
  });

  test("lets the owner remove a score, and a long name locks nobody out", async (context) => {
    const { player, owner } = await share(context, PROJECTOR);
    const name = player.page.getByLabel("Your name");
    await player.press(/^Guess Who Find/);
    await name.fill("明".repeat(40));
    await player.press("Surprise me");
    await player.see("at most 100 bytes");
    await player.page.goto(player.site);
    await player.press(/^Guess Who Find/);
    await name.fill("Rude");
    await player.press("Surprise me");
    await player.press(/^Do they have a beard/);

    await link(owner, "Scores").click();
    await owner.button("Remove: Rude").waitFor();
    await owner.inspect("scores");
    await owner.button("Remove: Rude").click();
    await owner.button("Remove").click();
    await owner.see("Nobody has played");
  });

  test("restores a lesson without allowing it for children", async (context) => {
    const { player, owner } = await share(context, PROJECTOR);
    await link(owner, "Lessons").click();
    await toggle(owner, "wait for me", true).click();
    await toggle(owner, "wait for me", false).waitFor();
    await teachTree(player, "a newt");
    await owner.page.reload();
    await owner.button("Withdraw: a newt").click();
    await owner.button("Restore: a newt").click();
    await owner.button("Allow for children: a newt").waitFor();
  });

  test("counts new lessons, and withdraws only those that it has listed", async (context) => {
    const { player, owner } = await share(context, PROJECTOR);
    await link(owner, "Scores").click();
    await owner.see("Nobody has played");
    for (const name of ["a newt", "a toad"]) await teachTree(player, name);
    await owner.page.goBack();
    await link(owner, "Lessons: 2 to review").click();
    await owner.button("Approve: a toad").waitFor();

    const held = new Promise((hold) => owner.page.route("**/lessons?*", hold, { times: 1 }));
    await owner.page.getByLabel("Learned").check();
    const route = await held;
    assert.ok(await owner.button("Withdraw all").isDisabled());
    await route.continue();
    await owner.see("There are no such lessons.");
  });

  for (const device of [PHONE, PROJECTOR]) {
    test(`lessons wait for review, at ${device.viewport.width}`, async (context) => {
      const { player, owner } = await share(context, device);
      const tree = async () =>
        (await fetch(`${player.server.address}/api/v1/trees/animal/file`)).text();
      const before = await tree();
      for (const name of ["a newt", "<b>rubbish</b>"]) await teachTree(player, name);
      await player.see("will grow once it is approved");
      await player.page.goto(player.site);
      await player.press("Start guessing");
      await player.press("Yes");
      await player.button("Tell me what it is").click();
      await player.page.locator(".teach input").first().fill("zorblax");
      let now = await player.press("Teach me");
      while (now.state !== "taught") now = await player.press("No");
      await player.see("once that is approved");
      assert.equal(await tree(), before);

      await owner.page.reload();
      await link(owner, "Lessons: 3 to review").click();
      await owner.page.getByRole("heading", { name: "<b>rubbish</b>" }).waitFor();
      await owner.inspect("lessons");
      await owner.button("Withdraw: <b>rubbish</b>").click();
      await owner.button("Approve the 2 shown").click();
      await owner.see("There are no such lessons.");
      assert.match(await tree(), /newt/);
      assert.doesNotMatch(await tree(), /rubbish/);

      await owner.page.getByLabel("Learned").check();
      await owner.page.getByLabel("Until").fill("2001-01-01T00:00");
      await owner.see("There are no such lessons.");
      await owner.page.getByLabel("Until").fill("");
      await owner
        .button(/^Show all lessons from guest-/)
        .first()
        .click();
      await owner.see("3 lessons");
      await owner.button("Withdraw all").click();
      await teachTree(player, "a late newt");
      await owner.page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
      await owner.button("Restore: zorblax").waitFor();
      await owner.button("Approve: a late newt").waitFor();
      assert.equal(await tree(), before);

      await toggle(owner, "wait for me", true).click();
      await toggle(owner, "wait for me", false).waitFor();
      await teachTree(player, "a toad");
      await player.see("A new branch for “a toad”!");
      await toggle(owner, "Learn from players", true).click();
      await toggle(owner, "Learn from players", false).waitFor();
      await teachTree(player, "a frog");
      await player.see("So it was a frog.");
    });
  }
});
