// A deck in a link, between servers that know nothing of each other.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { classBoard, noise, playWithCode, scan } from "./classroom.js";
import { png } from "./support.js";
import { PHONE, PROJECTOR, speaking, visit, withBrowser } from "./visit.js";

const SITE = "https://a-primary-school.example.org/class-4b/hunch/";

// Links get printed. This one must open in every later release, so never change it.
const PRINTED =
  "#deck1/eJxNzL0NwjAYhOFV0NUfBa0bJCoaOjpEYSVHYnA-i9jmR1F2oKFmCxZgIUZAAYSon3uvwya0jU0wqLMW9bhksYPgwDa6oDATgbdaZVsRBiUh2GfG5IJGmFWHxNNQz-h9GjFO0a8FqXZafVxtM5TzrCUEbMLWweB5u1whKOh9hMEZvfymi8f9yD_U9-UXl44t0b8AN3I9GQ";

const fragmentOf = (deck) =>
  `#deck1/${deflateSync(typeof deck === "string" ? deck : JSON.stringify(deck)).toString("base64url")}`;
const pair = (name, ...things) => ({
  format: "hunch-deck",
  version: 1,
  name,
  questions: [{ text: "Does it bark?" }],
  things: things.map((thing, place) => ({ name: thing, cells: place ? "n" : "y" })),
});

async function api({ server }, path, body) {
  const init = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${server.address}/api/v1/${path}`, init);
  assert.ok(response.ok, path);
  return response.json();
}
const ownDecks = async (user) =>
  (await api(user, "decks")).decks.filter((deck) => !deck.built_in).map(({ name }) => name);
const thingsOf = async (user, name) =>
  (await api(user, `decks/${encodeURIComponent(name)}/file`)).things.map((thing) => thing.name);

const open = ({ page, site }, fragment) => page.goto(`${site}/${fragment}`);
const arrived = ({ page }, name) => page.getByRole("heading", { name, exact: true }).waitFor();
const linkOf = ({ page }) => page.getByLabel("Link", { exact: true }).inputValue();

async function share(owner, name, deck) {
  if (deck) await api(owner, "decks", { name, text: JSON.stringify(deck) });
  await open(owner, `#share/${name}`);
  await arrived(owner, name);
  await owner.page.getByText("Put the deck in the link").click();
}

async function giveSite({ page, button }, site) {
  await page.getByLabel("Address of a static Hunch site").fill(site);
  await button("Use it").click();
}

describe("a deck in a link", () => {
  withBrowser();

  test("goes from a projector to two pupils, who play with a code", async (context) => {
    const teacher = await visit(context, PROJECTOR);
    await share(teacher, "4B", classBoard());
    await teacher.see("has to lead to a static Hunch site");
    await giveSite(teacher, "javascript://alert(1)");
    await teacher.see("That is no web address.");
    await giveSite(teacher, `${SITE.replace("https://", "")}#home`);
    const link = await scan(teacher);
    await teacher.inspect("share-packed");
    assert.equal(link, await linkOf(teacher));
    assert.ok(link.startsWith(`${SITE}#deck1/`) && link.length < 1100, `${link.length}: ${link}`);

    const pupils = [
      await visit(context, speaking("es", PROJECTOR)),
      await visit(context, speaking("es", PHONE)),
    ];
    for (const pupil of pupils) {
      await open(pupil, new URL(link).hash);
      await pupil.button(/^Juega con alguien/).click();
      await pupil.see("En la pantalla");
    }
    await playWithCode(...pupils);
  });

  test("says what it leaves out, and when it is too large", async (context) => {
    const owner = await visit(context, PHONE);
    await share(owner, "faces");
    await giveSite(owner, SITE);
    assert.equal(await linkOf(owner), `${SITE}#play/faces`);
    await owner.page.reload();

    const pictured = classBoard();
    pictured.things[0].picture = `data:image/png;base64,${png(8, 8, [9, 9, 9]).toString("base64")}`;
    await share(owner, "pictured", pictured);
    await owner.see("The photos are left out.");
    assert.ok((await linkOf(owner)).startsWith(SITE), "the site is remembered");
    await owner.inspect("share-packed");

    const next = noise();
    const crowd = (count) => pair("", ...Array.from({ length: count }, () => `n${next()}`));
    await share(owner, "long", crowd(300));
    await owner.see("too large for a QR code");
    assert.equal(await owner.page.getByAltText("QR code of the link").count(), 0);
    const link = await linkOf(owner);
    await share(owner, "longer", crowd(3000));
    await owner.see("too large for a link");
    await share(owner, "longest", crowd(9000));
    await owner.see("too large for a link");
    await open(owner, new URL(link).hash);
    await arrived(owner, "long");
  });

  test("can be scanned at the greatest length that has a code", async (context) => {
    const owner = await visit(context, PROJECTOR);
    await share(owner, "4B", classBoard());
    await giveSite(owner, SITE);
    const padded = SITE + "x".repeat(1700 - (await linkOf(owner)).length);
    await giveSite(owner, padded);
    await owner.inspect("share-densest");
    assert.equal((await scan(owner)).length, 1700);
    await giveSite(owner, `${padded}x`);
    await owner.see("too large for a QR code");
  });

  test("opens as it was first printed, and again without a question", async (context) => {
    const owner = await visit(context, PHONE);
    for (let times = 0; times < 2; times++) {
      await open(owner, PRINTED);
      await owner.button(/^Play a friend/).waitFor();
      await open(owner, "#home");
    }
    assert.deepEqual(await ownDecks(owner), ["Tiere"]);
    assert.deepEqual(await thingsOf(owner, "Tiere"), ["Hund", "Möwe"]);
  });

  test("replaces no deck without asking", async (context) => {
    const owner = await visit(context, PHONE);
    const link = fragmentOf(pair("faces", "dog", "cat"));
    await open(owner, link);
    await owner.see("You have a different deck named “faces”.");
    await owner.inspect("link-taken");
    assert.deepEqual(await ownDecks(owner), []);
    await owner.button(/^Keep both/).click();
    await arrived(owner, "faces (2)");
    await open(owner, "#home");
    await open(owner, link);
    await arrived(owner, "faces (2)");
    assert.equal((await thingsOf(owner, "faces")).length, 24);

    await open(owner, fragmentOf(pair("faces", "fox", "hen")));
    await owner.button(/^Replace mine/).click();
    await arrived(owner, "faces");
    assert.deepEqual(await thingsOf(owner, "faces"), ["fox", "hen"]);
  });

  test("is refused in plain words if it is damaged or too large", async (context) => {
    const owner = await visit(context, PHONE);
    const whole = fragmentOf({ ...classBoard(), name: "4B" });
    const slip = whole[200] === "A" ? "B" : "A";
    for (const [fragment, line] of [
      [whole.slice(0, -2), "cut off or damaged"],
      [whole.slice(0, 300), "cut off or damaged"],
      [whole.slice(0, 200) + slip + whole.slice(201), "cut off or damaged"],
      ["#deck1", "cut off or damaged"],
      ["#deck1/%%%", "cut off or damaged"],
      [fragmentOf("null"), "cut off or damaged"],
      [whole.replace("deck1", "deck2"), "from a newer Hunch"],
      [fragmentOf(" ".repeat(20 << 20)), "more than a link may"],
      [`#deck1/${"A".repeat(30_000)}`, "more than a link may"],
      [fragmentOf(pair("twice", "dog", "dog")), "could not be added"],
    ]) {
      await open(owner, "#home");
      await owner.see("Think of anything.");
      await open(owner, fragment);
      await owner.page.getByRole("alert").getByText(line).waitFor();
    }
    await owner.inspect("link-refused");
    assert.deepEqual(await ownDecks(owner), []);
  });

  test("brings only text, which stays text", async (context) => {
    const owner = await visit(context, PHONE);
    const markup = "<img src=x onerror=alert(1)>";
    const deck = pair("<b>pets", markup, "cat");
    deck.things[1].picture = "https://pictures.example.org/cat.png";
    await open(owner, fragmentOf(deck));
    await arrived(owner, "<b>pets");
    await owner.button(/^Guess Who/).click();
    await owner.see(markup);
    assert.equal(await owner.page.locator("main img").count(), 0);
  });

  test("tells a guest that only the owner can add it", async (context) => {
    const guest = await visit(context, PHONE, "--public");
    await open(guest, fragmentOf(pair("pets", "dog", "cat")));
    await guest.see("only the owner of this server can add one");
    assert.deepEqual(await ownDecks(guest), []);
  });
});
