// Makes decks in the web app, plays them and prints them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { holdRequest } from "./delays.js";
import { png } from "./support.js";
import { IS_ON_SITE, PHONE, PROJECTOR, visit, WITH_SERVER, withBrowser } from "./visit.js";

const FAMILY = {
  Ada: ["glasses"],
  Ben: ["beard"],
  Cleo: ["hat"],
  Dev: ["glasses", "beard"],
  Éva: ["glasses", "hat"],
  明: [],
};
const TRAITS = {
  glasses: "Does it have glasses?",
  beard: "Does it have a beard?",
  hat: "Does it have a hat?",
};
const PLACE = "GPS 51.5007N 0.1246W";

const file = (name, contents, mimeType = "text/plain") => ({
  name,
  mimeType,
  buffer: Buffer.from(contents),
});
const flat = (name, shade) => file(name, png(60, 80, [shade, 255 - shade, 160]), "image/png");

/** As a phone saves a portrait: large, on its side with a tag that says so, and with a place. */
async function cameraPhoto(page, name) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 2000 });
    const brush = canvas.getContext("2d");
    brush.fillStyle = "#e8577e";
    brush.fillRect(0, 0, 3000, 2000);
    return canvas.toDataURL("image/jpeg");
  });
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const turned = Buffer.from("4d4d002a00000008000101120003000000010006000000000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), turned, Buffer.from(PLACE)]);
  const segment = Buffer.concat([Buffer.of(0xff, 0xe1, 0, exif.length + 2), exif]);
  return file(name, Buffer.concat([jpeg.subarray(0, 2), segment, jpeg.subarray(2)]), "image/jpeg");
}

async function printed(page, format, name) {
  const pdf = await page.pdf({ format });
  if (process.env.HUNCH_SCREENSHOTS)
    writeFileSync(join(process.env.HUNCH_SCREENSHOTS, `${name}-${format}.pdf`), pdf);
  return execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

const fetchDeck = async (server, name) =>
  (await fetch(`${server.address}/api/v1/decks/${name}`)).json();

/** Opens 7,000 things by 40 questions. The first traits spell a thing's number in binary, so none are twins. */
async function openLargeDeck(context) {
  const owner = await visit(context, PROJECTOR);
  const traits = Array.from({ length: 40 }, (_, trait) => trait);
  const rows = Array.from(
    { length: 7000 },
    (_, thing) => `item ${thing},${traits.map((trait) => (thing >> (trait % 13)) & 1)}`,
  );
  const text = [`name,${traits.map((trait) => `Trait ${trait}?`)}`, ...rows].join("\n");
  const body = JSON.stringify({ name: "large", text });
  await fetch(`${owner.server.address}/api/v1/decks`, { method: "POST", body });
  await owner.page.goto(`${owner.site}/#deck/large`);
  await owner.see("Things 1–64 of 7,000");
  return owner;
}

describe("the workshop", () => {
  withBrowser();

  for (const device of [PHONE, PROJECTOR]) {
    test(`six photos become a finished game, at ${device.viewport.width}`, async (context) => {
      const { page, server, calls, button, press, see, inspect } = await visit(context, device);
      await page.getByRole("link", { name: "Make your own deck" }).click();
      await inspect("new");
      const [first, ...others] = Object.keys(FAMILY);
      const photos = [
        await cameraPhoto(page, `${first}.JPG`),
        ...others.map((name, i) => flat(`${name}.png`, 50 * i)),
      ];
      let sent = "";
      calls.on("reply", (call) => {
        sent += call.sent;
      });
      await page
        .locator(".drop input")
        .setInputFiles([...photos, file("torn.jpg", "x", "image/jpeg")]);
      await see("6 things · 0 questions");
      await see("cannot read torn.jpg");
      await page.getByLabel("Name of the deck").fill("family");
      await button("Make the deck").click();

      for (const [trait, question] of Object.entries(TRAITS)) {
        await page.getByLabel("A new question or trait").fill(trait);
        await page.keyboard.press("Enter");
        await see(`nothing says yes to “${question}”`);
        await see("Twins: no question tells");
        if (trait === "hat") await inspect("twins");
        for (const [name, traits] of Object.entries(FAMILY))
          if (traits.includes(trait)) await button(`${name}: ${question} no`).click();
      }
      await see("Every thing can be told from every other.");
      await see("Every change is saved.");
      await inspect("workshop");

      const uploaded = Buffer.from(/base64,([^"]+)/.exec(sent)[1], "base64");
      assert.ok(uploaded.length < 20_000 && !uploaded.includes(PLACE));
      const portrait = page.locator(".grid img").first();
      assert.deepEqual(
        await portrait.evaluate((img) => [img.naturalWidth, img.naturalHeight]),
        [341, 512],
      );

      const says = (question) =>
        FAMILY.Dev.some((trait) => TRAITS[trait] === question.text) ? "Yes" : "No";
      let now = await press("Play the guesser");
      await see("Turn 1 of 20");
      while (now.state === "question") now = await press(says(now.question));
      await see("Is it Dev?");
      const { things } = await fetchDeck(server, "family");
      assert.ok(now.guess.picture.endsWith(things[3].picture));
      await page.waitForFunction(() => document.querySelector(".reveal img").naturalWidth === 60);
      assert.equal((await press("Yes")).state, "won");

      await page.goBack();
      await press("Play Guess Who");
      await see("Who will you be?");
      now = await press(/^Dev/);
      await inspect("own-board");
      while (!now.review) {
        const open = now.questions.find((question) => question.open);
        if (now.question) now = await press(says(now.question));
        else if (open) now = await press(new RegExp(`^${open.text.slice(0, -1)}`));
        else {
          await page.locator(".yours .board button:enabled").click();
          now = await press(/^Guess /);
        }
      }
      assert.equal(await page.locator(".secrets img").count(), 2);
    });
  }

  test("a Spanish table with photos is previewed, settled, edited and played", async (context) => {
    const { page, server, button, press, see, inspect } = await visit(context, PROJECTOR);
    const table =
      "Mi clase\n\nnombre;gafas;pelo;foto\nAna;sí;rojo;IMG_1.jpg\nLuis;no;negro;\nAna;no;rojo;\n<b>Sol;sí;negro;";
    await page.getByRole("link", { name: "Make your own deck" }).click();
    const dropped = [
      file("clase.csv", table),
      flat("img_1.png", 0),
      flat("luis.png", 99),
      flat("gato.png", 200),
    ];
    const dataTransfer = await page.evaluateHandle(
      (files) => {
        const transfer = new DataTransfer();
        for (const { name, mimeType, bytes } of files)
          transfer.items.add(new File([new Uint8Array(bytes)], name, { type: mimeType }));
        return transfer;
      },
      dropped.map(({ buffer, ...rest }) => ({ ...rest, bytes: [...buffer] })),
    );
    await see("Drop files here");
    await page.waitForTimeout(200);
    await page.dispatchEvent("h1", "drop", { dataTransfer });
    await see('Row 6, column A (nombre): the name "Ana" is used twice');
    await inspect("doubt");
    await button("Make them one thing").click();
    await see("3 things");
    await button("Keep both, and number the second").click();
    await page.getByLabel("Language of the deck").selectOption("es");
    await see("¿Tiene gafas?");
    await see("Photos that match no thing: gato.png.");
    await see("No photo yet: Ana (2) and <b>Sol.");
    await inspect("preview");
    await button("Make the deck").click();

    await button("Ana (2)").click();
    await page.getByLabel("Name", { exact: true }).fill("Luis");
    await page.getByLabel("Other names").fill("Nita, Ani");
    await button("Save").click();
    await page.getByRole("dialog").getByText("is used twice").waitFor();
    await page.getByLabel("Name", { exact: true }).fill("Anita");
    await inspect("thing");
    await button("Save").click();
    await button("¿Tiene gafas?").click();
    await page.getByLabel("Question", { exact: true }).fill("¿Lleva gafas?");
    await page.keyboard.press("Enter");
    await button(/^¿Su pelo es negro/).click();
    await button("Remove").click();
    await see("with its answers?");
    await button("Remove").click();
    await page.getByLabel("A tap sets a cell to").selectOption("maybe");
    await button("Luis: ¿Lleva gafas? no").click();
    await see("2 questions. Every change is saved.");
    const { things } = await fetchDeck(server, "clase");
    assert.deepEqual(
      things.map(({ name, aliases, cells, picture }) => [name, aliases, cells, Boolean(picture)]),
      [
        ["Ana", [], "yes,yes", true],
        ["Luis", [], "maybe,no", true],
        ["Anita", ["Nita", "Ani"], "no,yes", false],
        ["<b>Sol", [], "yes,no", false],
      ],
    );

    await press("Play the guesser");
    await see("Turn 1 of 20");
    assert.match(await page.locator("h1 [lang=es]").textContent(), /^¿/);
    await inspect("spanish");
    await page.goBack();
    await button("Remove the deck").click();
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
    await button("Cancel").click();
    assert.equal((await fetchDeck(server, "clase")).name, "clase");
    await button("Remove the deck").click();
    await button("Remove").click();
    await see("Think of anything.");
    assert.equal((await fetchDeck(server, "clase")).status, 404);
  });

  test("an encoding is chosen, and every doubt is shown at once", async (context) => {
    const { page, site, button, see, inspect } = await visit(context, PROJECTOR);
    const cat = "\xea\xee\xf2";
    const table = `name,Big?,Wild?\n${cat},no,no\nox,yes,hmm\nox,yes,no\nant,no,yes\n`;
    await page.goto(`${site}/#new`);
    await page.locator(".drop input").setInputFiles(file("old.csv", Buffer.from(table, "latin1")));
    await see('"hmm" is not an answer');
    assert.equal(await page.locator(".doubt").count(), 2);
    await inspect("doubts");
    const field = page.getByLabel("Encoding");
    for (const option of await field.locator("option:not([value=''])").all()) {
      await field.selectOption(await option.getAttribute("value"));
      await see(/is not an answer|is not valid|control character/);
    }
    await field.selectOption("WINDOWS-1251");
    await button("Make them one thing").click();
    await see("What you chose");
    await button("Count what does not fit as unknown").click();
    await see("кот");
  });

  test("the preview can keep footnote marks, and names no flag", async (context) => {
    const { page, site, server, button, see, inspect } = await visit(context, PROJECTOR);
    const table =
      "id,nombre,¿Es grande?,¿Vuela?\n1,ñu[a],sí,no\n2,búho,no,sí\n3,ratón,no,no\n4,cóndor,sí,sí\n";
    await page.goto(`${site}/#new`);
    await page
      .locator(".drop input")
      .setInputFiles(file("fauna.csv", Buffer.from(table, "latin1")));
    for (const note of ["choose another encoding", "choose its language", "[1] are left out"])
      await see(note);
    assert.doesNotMatch(await page.locator("main").innerText(), /--[a-z]/);
    await inspect("footnotes");
    await page.getByLabel("Marks such as [1]").selectOption("keep");
    await see("ñu[a]");
    await button("Make the deck").click();
    await see("Play the guesser");
    assert.equal((await fetchDeck(server, "fauna")).things[0].name, "ñu[a]");
  });

  test("the preview changes a column's role and rewords a question", async (context) => {
    const { page, site, server, button, see, inspect } = await visit(context, PROJECTOR);
    const records = ["ant", "bee", "cod"].map((name, at) => ({
      name,
      type: 5 + (at % 2),
      wet: at > 1,
    }));
    await page.goto(`${site}/#new`);
    await page
      .locator(".drop input")
      .setInputFiles(file("zoo.json", Buffer.from(JSON.stringify(records))));
    await see("3 things · 3 questions");
    await page.getByText("Change what a column is for").click();
    await page.getByLabel("B: type").selectOption("Numbers or ranges");
    await see("3 things · 2 questions");
    await page.getByText("Reword the questions").click();
    await page.getByLabel("Wording of “Is it wet?”").fill("Does it live in <b>water?");
    await page.getByRole("columnheader", { name: "Does it live in <b>water?" }).waitFor();
    await inspect("adjusting");
    await button("Make the deck").click();
    await see("Play the guesser");
    assert.deepEqual(
      (await fetchDeck(server, "zoo")).questions.map(({ key, text }) => [key, text]),
      [
        ["type>5", "Is its type more than 5?"],
        ["wet", "Does it live in <b>water?"],
      ],
    );
  });

  test("an empty deck grows by play", async (context) => {
    const { page, button, press, see } = await visit(context, PHONE);
    await page.getByRole("link", { name: "Make your own deck" }).click();
    await page.getByLabel("Name of the deck").fill("our club");
    await button("Start empty").click();
    await see("Nothing here yet");
    await press("Play the guesser");
    await page.getByLabel("What was it?").fill("a kite");
    await press("Teach me");
    await press("Play again");
    await see("Is it a kite?");
    await press("No");
    await page.getByLabel("What was it?").fill("a drum");
    await page.getByLabel(/A question that tells it/).fill("is it loud");
    await page.getByLabel("Yes").check();
    await press("Teach me");
    assert.equal((await press("Play again")).question.text, "Is it loud?");
    await page.goBack();
    await button("drum: Is it loud? yes").waitFor();

    const adder = page.getByLabel("A new thing");
    for (const name of ["harp", "Harp"]) {
      await adder.fill(name);
      await adder.press("Enter");
    }
    await see("is used twice");
    assert.equal(await adder.inputValue(), "Harp");
    await button("Rename").click();
    await page.getByLabel("Name of the deck").fill("our band");
    await button("Save").click();
    await page.getByRole("heading", { name: "our band" }).waitFor();
    await button(/^harp: Is it loud/).waitFor();
  });

  test("7,000 things are paged, searched and edited", async (context) => {
    const { page, button, see } = await openLargeDeck(context);
    await see("7,000 things · 40 questions");
    assert.equal(await page.locator(".grid tbody tr").count(), 64);
    await button("Next: Things").click();
    await button("Next: Things").click();
    await see("Things 129–192 of 7,000");
    await button("Next: Questions").click();
    await see("Questions 31–40 of 40");
    assert.ok(await button("Next: Questions").isDisabled());
    await button("item 129: Trait 39? yes").waitFor();

    // Only a server's replies can overtake each other.
    const earlier = IS_ON_SITE ? null : await holdRequest(page, /find_thing=item\+5&/);
    await page.getByLabel("Find a thing").fill("item 5");
    await earlier?.arrived;
    await page.getByLabel("Find a thing").fill("item 699");
    await see("Things 1–11 of 11");
    await earlier?.release();
    await page.getByLabel("Find a question").fill("Trait 13");
    await see("Questions 1–1 of 1");
    await see("Things 1–11 of 11");

    await button("item 6998: Trait 13? no").click();
    await button("item 6998").click();
    await page.getByLabel("A kind of").fill("item 7000");
    await button("Save").click();
    await page.getByRole("dialog").getByText("no thing in the deck").waitFor();
    await page.getByLabel("A kind of").fill("item 12");
    await button("Save").click();
    await see("Every change is saved.");

    await page.reload();
    await page.getByLabel("Find a thing").fill("item 6998");
    await button("item 6998: Trait 13? yes").waitFor();
    await button("item 6998").click();
    assert.equal(await page.getByLabel("A kind of").inputValue(), "item 12");
  });

  test(
    "edits that outlast a reload bring back only a refused form's page",
    WITH_SERVER,
    async (context) => {
      const { page, server, button, see } = await openLargeDeck(context);
      const editOffline = async (edit) => {
        await button("Next: Things").click();
        await see("Things 65–128");
        await server.crash();
        await edit();
        const address = page.url();
        await page.goto("about:blank");
        await server.restart();
        await page.goto(address);
      };
      await editOffline(async () => {
        await button("item 64: Trait 0? no").click();
        await button("item 64: Trait 0? yes").waitFor();
        await page.getByLabel("A new thing").fill("kite");
        await button("Add the thing").click();
        await see("7,001 things");
      });
      await see("7,001 things · 40 questions. Every change is saved.");
      await see("Things 1–64 of 7,001");

      await editOffline(async () => {
        await button("item 64: Trait 0? yes").waitFor();
        await button("item 65").click();
        await page.getByLabel("Name", { exact: true }).fill("kite");
        await button("Save").click();
      });
      await page.getByRole("dialog").getByText("is used twice").waitFor();
      await see("Things 65–128 of 7,001");
    },
  );

  test("a large deck's findings come when they are asked for", WITH_SERVER, async (context) => {
    const { page, server, site, button, see } = await visit(context, PROJECTOR);
    const rows = Array.from({ length: 10_001 }, (_, thing) => `item ${thing},${thing % 2}`);
    const body = JSON.stringify({ name: "long", text: ["name,Is it odd?", ...rows].join("\n") });
    await fetch(`${server.address}/api/v1/decks`, { method: "POST", body });
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await page.goto(`${site}/#deck/long`);
    await see("Find twins and weak questions");
    await page.getByLabel("Find a thing").fill("item 10000");
    await see("Things 1–1 of 1");
    assert.ok(!asked.some((url) => url.includes("/findings?")));

    const findings = await holdRequest(page, "**/findings?*");
    await button("Find twins and weak questions").click();
    await findings.arrived;
    await see("Looking for twins and weak questions");
    await findings.release();
    await see(/Twins: no question tells .*item 0/);

    await button("item 10000: Is it odd? no").click();
    await button("Find twins and weak questions").waitFor();
    await see("Every change is saved.");
    assert.equal(await page.getByText("Twins: no question").count(), 0);
    assert.equal(asked.filter((url) => url.includes("/findings?")).length, 1);
  });

  test("the largest file that an export leaves in full can be uploaded", async (context) => {
    const { page, server, site, button, see } = await visit(context, PROJECTOR);
    const buffer = Buffer.alloc(23 << 20, " ");
    buffer.write(server.run("deck", "export", "faces", "--format", "json"));
    page.setDefaultTimeout(120_000);
    await page.goto(`${site}/#new`);
    await page
      .locator(".drop input")
      .setInputFiles({ name: "copy.json", mimeType: "application/json", buffer });
    await button("Make the deck").click();
    await see("Every change is saved.");
  });

  test("slow findings are asked for one at a time", WITH_SERVER, async (context) => {
    const { page, site, button, see } = await visit(context, PROJECTOR);
    let asked = 0;
    page.on("request", (request) => {
      asked += request.url().includes("/findings?");
    });
    const findings = await holdRequest(page, "**/findings?*");
    await page.goto(`${site}/#deck/faces`);
    await findings.arrived;

    for (const [order, trait] of ["wings", "horns"].entries()) {
      await page.getByLabel("A new question or trait").fill(trait);
      await page.keyboard.press("Enter");
      await button(new RegExp(`^Priya: .*${trait}`)).waitFor();
      await see(`${16 + order} questions. Every change is saved.`);
    }
    // Longer than edits take to settle.
    await page.waitForTimeout(1000);
    assert.equal(asked, 1);
    await findings.release();
    await see(/nothing says yes to .*horns/);
    assert.equal(asked, 2);
  });

  test("boards, cards and a key print on A4 and Letter", async (context) => {
    const { page, server, see, inspect } = await visit(context, PROJECTOR);
    const bits = [0, 1, 2, 3, 4, 5];
    const rows = Array.from(
      { length: 64 },
      (_, i) => `Gesicht ${i},${bits.map((bit) => (i >> bit) & 1)}`,
    );
    const body = {
      name: "voll",
      language: "de",
      text: ["Name,Hut,Bart,Brille,blond,groß,Ohrringe", ...rows].join("\n"),
    };
    await fetch(`${server.address}/api/v1/decks`, { method: "POST", body: JSON.stringify(body) });
    for (const [deck, language, board, cards, key] of [
      ["faces", "en", "Board", "Cards", "Key"],
      ["voll", "de", "Brett", "Karten", "Bestimmungsschlüssel"],
    ]) {
      await page.goto(`${page.url().split("#")[0]}#print/${deck}`);
      await page.locator(".language select").selectOption(language);
      await see(`${board} 2`);
      await page.getByRole("heading", { name: key }).waitFor();
      await inspect(`print-${deck}`);
      const last = await page.locator(".side-1 .face").last().boundingBox();
      assert.ok(last.y + last.height <= (await page.locator(".side-1 .prompts").boundingBox()).y);
      const names = (await fetchDeck(server, deck)).things.map(({ name }) => name);
      const hasAll = (words) => names.every((name) => words.replace(/\s+/g, " ").includes(name));
      for (const format of ["A4", "Letter"]) {
        const pages = await printed(page, format, deck);
        const keyAt = pages.findIndex((words) => words.includes(`· ${key}`));
        assert.match(pages[0], new RegExp(`${board} 1`));
        assert.match(pages[1], new RegExp(`${board} 2`));
        assert.match(pages[2], new RegExp(cards));
        assert.ok(keyAt > 2 && pages.every((words) => words.trim()));
        for (const part of [
          pages[0],
          pages[1],
          pages.slice(2, keyAt).join(),
          pages.slice(keyAt).join(),
        ])
          assert.ok(hasAll(part), `${deck} ${format}`);
        assert.doesNotMatch(pages.join(), /Back to the workshop|Read aloud/);
      }
    }
  });

  test("no question is left off the paper, and a built-in deck is only reset", async (context) => {
    const { page, server, site, button, see } = await visit(context, PROJECTOR);
    const questions = Array.from({ length: 45 }, (_, i) => `Is it number ${i}?`);
    const rows = [0, 1, 2].map(
      (row) => `t${row},${questions.map((_, i) => Number(i % 3 === row))}`,
    );
    const body = JSON.stringify({ name: "wide", text: [`name,${questions}`, ...rows].join("\n") });
    await fetch(`${server.address}/api/v1/decks`, { method: "POST", body });
    await page.goto(`${site}/#print/wide`);
    await see("Board 2");
    const pages = (await printed(page, "A4", "wide")).map((words) => words.replace(/\s+/g, " "));
    for (const part of ["· Questions", "· Cards"]) {
      const words = pages.find((each) => each.includes(part));
      assert.deepEqual(
        questions.filter((question) => !words.includes(question)),
        [],
        part,
      );
    }
    await page.goto(`${site}/#deck/faces`);
    await button("Reset the deck").click();
    await see("is built in, so it cannot go");
  });
});
