// Every game and page in each language, with no English, and the choice of the language.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { englishOn, englishWords, listenToVoice, screensOf, TRANSLATIONS } from "./english.js";
import { arrive, PHONE, post, speaking, visit, withBrowser } from "./visit.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 740 } };
const DOGS = { es: "perro", fr: "chien", de: "Hund" };

/** A visitor who looks for English after every move, and for text that spills out. */
function watchful(visitor, code) {
  const { page, site } = visitor;
  const [text, english] = [screensOf(code), englishWords(code)];
  const check = async () => assert.deepEqual(await englishOn(page, english), []);
  const move = async (act) => {
    const view = await visitor.move(act);
    await check();
    return view;
  };
  const look = async (screen, selector) => {
    await page.locator(selector).first().waitFor();
    await check();
    if (process.env.HUNCH_SCREENSHOTS) await visitor.inspect(`${code}-${screen}`);
    const spilled = await page.$$eval(
      "html, button, .button, .choice label, div.status, .gauge",
      (all) =>
        all
          .filter((each) => each.scrollWidth > each.clientWidth + 1)
          .map((each) => each.textContent),
    );
    assert.deepEqual(spilled, [], screen);
  };
  return {
    ...visitor,
    text,
    move,
    look,
    open: (address) => page.goto(`${site}/#${address}`),
    press: (name) => move(() => visitor.button(name).first().click()),
    tap: (selector) => move(() => page.locator(selector).first().click()),
    choose: ({ title }) =>
      move(() => page.locator(".option, .tile", { hasText: title }).first().click()),
  };
}

async function playGuesser({ page, text, open, press, move, look, button }, code) {
  await open("home");
  let now = await press(text.menu.guess.title);
  await look("guess", ".answers");
  await page.locator(".peek summary").click();
  await look("peek", ".peek li");
  while (now.state === "question") now = await move(() => page.keyboard.press(text.keys.no));
  await look("guess-guess", ".reveal");
  assert.equal((await press(text.answers.yes)).state, "won");
  await look("guess-won", ".reveal h2");

  await press(text.common.playAgain);
  await button(text.guess.tell).click();
  await page.getByLabel(text.guess.whatWasIt).fill(DOGS[code]);
  await look("guess-teach", ".offers button");
  now = await press(text.guess.teach);
  while (now.state === "question") now = await press(text.answers.unknown);
  assert.deepEqual([now.thing.name, now.thing.emoji, now.new], [DOGS[code], "🐶", false]);
  await look("guess-taught", ".reveal h2");
}

async function playReverse({ page, text, open, press, move, tap, look, button }) {
  await open("home");
  const { ideas } = await press(text.start.playDaily);
  await look("ask", ".to-tap li");
  for (const [typed, isUnderstood] of [
    ["zxqv", false],
    [ideas[0].toLowerCase(), true],
  ]) {
    await page.getByLabel(text.box.label, { exact: true }).fill(typed);
    const { reply } = await move(() => page.keyboard.press("Enter"));
    assert.equal(reply.answer !== "not_understood", isUnderstood, typed);
  }
  await tap(".to-tap li button");
  await button(text.ask.guess).click();
  await look("ask-things", ".to-tap.things li");
  await button(text.ask.giveUp).click();
  assert.equal((await press(text.ask.showMe)).state, "lost");
  await look("ask-end", ".shared-result");
}

const portraitsOn = (page) => page.$$eval(".board img", (all) => all.map(({ src }) => src).sort());

/** A wrong answer about one's own face would be refused. */
async function answerTruly({ text, view, press }) {
  const { you, faces, question } = await view();
  const isYes = faces.find(({ name }) => name === you).traits.includes(question.number);
  await press(isYes ? text.answers.yes : text.answers.no);
}

async function guessAnyFace({ page, look, tap }) {
  await page.locator(".yours li:not(.down) button").first().click();
  await look("who-confirm", "dialog");
  const { state } = await tap("dialog .primary");
  assert.match(state, /won|lost/);
}

async function playWho(player, portraits) {
  const { page, text, open, choose, press, tap, look } = player;
  await open("home");
  await choose(text.menu.who);
  await look("who-pick", ".board img");
  assert.deepEqual(await portraitsOn(page), portraits);
  await press(text.who.anyFace);
  await press(text.who.hint);
  await look("who", ".advice");
  await tap(".questions button");
  await answerTruly(player);
  await guessAnyFace(player);
  await look("who-end", ".chart");
}

async function playFriend(first, meet) {
  await first.open("friend/faces");
  await first.look("friend-mode", ".option");
  await first.choose(first.text.menu.onScreen);
  await first.look("friend-invite", ".shared-link");
  const second = await meet(await first.page.locator(".shared-link input").inputValue());
  await first.tap(".questions button");
  await second.look("friend-asked", ".answers");
  await answerTruly(second);
  await guessAnyFace(second);
  for (const player of [first, second]) await player.look("friend-end", ".secrets");
}

async function playWithCode(player) {
  const { page, text, open, press, look, button } = player;
  await open("code/faces");
  await page.getByLabel(text.code.label, { exact: true }).fill("1234");
  await look("code", ".sides");
  const { signs } = await press(text.code.iAm.sun);
  await look("code-compare", ".signs");
  await press(text.code.agree);
  await look("code-talk", ".talk");
  await button(text.friends.makeGuess).click();
  await guessAnyFace(player);
  await look("code-end", ".secrets");
  return signs;
}

async function playTree({ page, text, open, press, choose, look, see }, code) {
  await open("home");
  await choose({ title: text.start.tree });
  await see(text.tree.thinkAnimal);
  await look("tree", ".node");
  await press(text.answers.no);
  await press(text.answers.no);
  await page.locator(".teach input").nth(0).fill(DOGS[code]);
  await page.locator(".teach input").nth(1).fill("Zxqv?");
  await page.getByRole("radio", { name: text.answers.yes }).check();
  await look("tree-teach", ".teach");
  assert.equal((await press(text.tree.teach)).state, "taught");
  await press(text.common.playAgain);
  await press(text.answers.yes);
  assert.equal((await press(text.answers.yes)).state, "won");
}

async function visitOwnersPages({ page, text, open, look, button }, code) {
  const pages = {
    lessons: ".lesson",
    "report/things": ".plot",
    scores: ".lesson",
    "share/faces": ".shared-link",
    "print/faces": ".couplet",
    "play/animals": ".option",
    owner: ".teach",
    abc123: ".refusal",
    "join/abc123": ".refusal",
    new: ".drop",
  };
  for (const [address, selector] of Object.entries(pages)) {
    await open(address);
    // The last page is still there for a moment.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await look(address.replace("/", "-"), selector);
    if (/^(lessons|report)/.test(address)) await page.getByText(DOGS[code]).first().waitFor();
  }
  await page.getByLabel(text.workshop.name).fill("zxqv");
  await button(text.workshop.startEmpty).click();
  await look("workshop-empty", ".adder");
  assert.equal(await page.getByLabel(text.workshop.language).inputValue(), code);
  for (let times = 0; times < 2; times++) {
    await page.getByLabel(text.workshop.newThing).fill(DOGS[code]);
    await page.keyboard.press("Enter");
  }
  await look("workshop-refusal", "[role=alert] .banner");

  await open("home");
  await look("home-later", ".shelf li [download]");
  await open("new");
  const { yes, no } = text.answers;
  const buffer = Buffer.from(`${text.workshop.thingName},zxqv\n${DOGS[code]},${yes}\nxq,${no}\n`);
  await page.locator(".drop input").setInputFiles({ name: "xq.csv", mimeType: "text/csv", buffer });
  await look("preview", ".grid");
}

const languageOf = (page) => page.locator("html").getAttribute("lang");
const switchTo = (page, code) => page.locator("header").getByRole("combobox").selectOption(code);

describe("the languages", () => {
  withBrowser();

  for (const code of TRANSLATIONS)
    test(`every game and page is in ${code}, with no English`, async (context) => {
      const visitor = await visit(context, SMALL_PHONE);
      const { page, server } = visitor;
      await visitor.see("things ·");
      assert.ok((await englishOn(page, englishWords(code))).length > 50, "English is noticed");
      await visitor.press(/^Guess Who Find/);
      await page.locator(".board img").first().waitFor();
      const portraits = await portraitsOn(page);
      await page.goBack();

      const player = watchful(visitor, code);
      await visitor.button(/^animals/).waitFor();
      await switchTo(page, code);
      await visitor.button(/^animals/).waitFor({ state: "detached" });
      await player.look("home", ".topics button");
      await playGuesser(player, code);
      await page.evaluate(listenToVoice);
      await page.getByRole("switch", { name: player.text.common.readAloud }).click();
      await playReverse(player);
      await playWho(player, portraits);
      await page.getByRole("switch", { name: player.text.common.readAloud }).click();
      const voices = await page.evaluate(() => window.said.map(({ lang }) => lang.slice(0, 2)));
      assert.deepEqual([...new Set(voices)], [code]);
      await playFriend(player, async (link) =>
        watchful(await arrive(context, speaking(code, SMALL_PHONE), server, link), code),
      );
      const inEnglish = { game: "code", deck: "faces", code: "1234", side: "moon" };
      assert.deepEqual(await playWithCode(player), (await post(visitor, "games", inEnglish)).signs);
      await playTree(player, code);
      await visitOwnersPages(player, code);
    });

  test("are the browser's at first, and then the player's choice", async (context) => {
    const { page, see, press, inspect } = await visit(context, speaking("pt-BR", PHONE));
    await see("Think of anything.");
    const fetched = [];
    page.on("request", (request) => fetched.push(...(request.url().match(/screens-\w+/) ?? [])));
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "languages", { value: ["pt-BR", "fr-CA", "de"] }),
    );
    await page.reload();
    await see("Pense à ce que tu veux.");
    assert.deepEqual([await languageOf(page), fetched], ["fr", ["screens-fr"]]);
    await inspect("french-home");

    const { question } = await press("Je devine");
    await switchTo(page, "en");
    await see("Turn 1 of 20");
    const asked = await page.locator("h1 [lang=fr]").textContent();
    assert.equal(asked, question.wording ?? question.text);
    await page.reload();
    await see("Turn 1 of 20");
    assert.equal(await languageOf(page), "en");
    while ((await press("No")).state === "question");
    await see(/^Is it “.+”\?$/);
    await press("Yes");
    assert.equal((await press("Play again")).language, "en");

    await page.route("**/screens-de.json*", (route) => route.abort());
    await switchTo(page, "de");
    await see("That language needs a connection");
    assert.equal(await page.getByLabel("Language").inputValue(), "en");
  });

  test("of a deck and of its player each have their own voice", async (context) => {
    const visitor = await visit(context, speaking("de-AT", PHONE));
    const { page, site, press } = visitor;
    const text = "nombre,¿Ladra?\nperro,sí\ngato,no";
    await post(visitor, "decks", { name: "mascotas", text, language: "es" });
    await page.goto(`${site}/#play/mascotas`);
    await page.evaluate(listenToVoice);
    await page.getByRole("switch", { name: "Vorlesen" }).click();
    await press(/^Ich rate/);
    await page.waitForFunction(() => window.said.at(-1)?.lang === "es");
    const [opening, question] = await page.evaluate(() => window.said.slice(-2));
    assert.match(opening.text, /^Denk an/);
    assert.deepEqual([opening.lang, question.text], ["de-AT", "¿Ladra?"]);
  });
});
