// The npm package, installed from its .tgz.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { describe, it } from "node:test";
import { installPackage } from "./installed.js";
import { hostFolder } from "./static.js";
import { fullTree, png, scratchProgram, startServer } from "./support.js";
import { diceOf, twinsOf } from "./twins.js";
import { newPage, PROJECTOR, withBrowser } from "./visit.js";

const user = await installPackage();
const { open, HunchError } = user;
process.on("exit", user.remove);

const PETS = "name,Does it fly?,Does it purr?\nowl,yes,no\ncat,no,yes\nnewt,no,no\n";
const fixture = (name) => readFileSync(`../tests/program/fixtures/${name}`);

/** A table of things that come in families, with numbers, doubts and gaps among its cells. */
function tableOf(things, questions) {
  const roll = diceOf(things);
  const columns = Array.from({ length: questions }, (_, column) => column);
  const cell = (thing, column) =>
    ["?", "probably", "35%"][roll(30)] ?? ((thing * (column + 3)) % 101 < 40 ? "yes" : "no");
  const rows = Array.from({ length: things }, (_, thing) => [
    `thing ${thing}`,
    1 + roll(500) / 7,
    `${roll(900) / 10} kg`,
    ...columns.map((column) => cell(thing, column)),
  ]);
  const headings = ["name", "popularity", "weight", ...columns.map((at) => `Has it part ${at}?`)];
  return [headings, ...rows].join("\n");
}

function deepTree(depth) {
  const level = (_, at) => `Q:\nIs it number ${at}?\nA:\nthing ${at}\n`;
  return `${Array.from({ length: depth }, level).join("")}A:\nthe last\n`;
}

async function teach(hunch, name, deck = "things") {
  const game = await hunch.start({ game: "guess", deck });
  await game.move({ move: "answer", answer: "yes" });
  await game.move({ move: "reveal", name });
  return game;
}

async function knows(hunch, name, deck = "things") {
  const { id } = await hunch.start({ game: "guess", deck, learn: false });
  return (await hunch.request("GET", `games/${id}/names?typed=${name}`)).known?.name === name;
}

async function withTwins(context) {
  const server = await startServer();
  context.after(server.stop);
  return twinsOf(await open(), server);
}

describe("the package and the native program", () => {
  it("play 200 seeded games view for view", async (context) => {
    const { ask, play } = await withTwins(context);
    await ask("POST", "decks", { name: "parts", text: tableOf(1203, 70) });
    const kinds = [
      ...["things", "characters", "animals", "parts"].flatMap((deck) =>
        [false, true, true].map((learn) => ({ game: "guess", deck, learn })),
      ),
      { game: "guess", children: true, learn: false },
      ...["easy", "classic", "even", "perfect"].map((opponent) => ({ game: "who", opponent })),
      { game: "who", deck: "characters", faces: 16, opponent: "perfect" },
      { game: "who", deck: "parts", faces: 12, opponent: "even" },
      { game: "tree" },
    ];
    const seen = new Set();
    for (let seed = 0; seed < 200; seed++) {
      const kind = kinds[seed % kinds.length];
      // Some of the seeds do not fit 32 bits.
      const options = kind.game === "tree" ? kind : { ...kind, seed: seed ** 6 };
      for (const each of await play(options, diceOf(seed))) seen.add(each);
    }
    const moves = "undo change reveal teach hint close probably probably_not unknown refusal";
    for (const each of `${moves} won lost taught`.split(" ")) assert.ok(seen.has(each), each);
    assert.ok((await ask("GET", "decks/parts/file?format=csv")).length > 0);
    assert.ok((await ask("GET", "scores")).scores.length > 0);
  });

  it("import, print and refuse the same files", async (context) => {
    const { ask } = await withTwins(context);
    const text = "name;Vole-t-il ?;prix\nhéron;yes;3,5 €\nbœuf;no;12 €\nâne;no;7 €\n";
    const workbooks = ["class.xlsx", "class.ods", "merged.xlsx", "merged.ods", "class.csv"];
    const files = {
      ...Object.fromEntries(workbooks.map((name) => [name, fixture(name)])),
      "Windows-1252": Buffer.from(text.replace("œ", "\x9c").replaceAll("€", "\x80"), "latin1"),
      "UTF-16LE": Buffer.from(`\ufeff${text}`, "utf16le"),
      "UTF-16BE": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      tree: Buffer.from(fullTree(5)),
      numbers: Buffer.from(tableOf(120, 30)),
    };
    for (const [name, bytes] of Object.entries(files)) {
      const report = await ask("POST", "decks", { name, file: bytes.toString("base64") });
      assert.ok(report.things > 1, `${name}: ${report.message}`);
      const deck = await ask("GET", `decks/${name}/file?format=json`);
      if (/^(Win|UTF)/.test(name)) assert.equal(deck.things[1].name, "bœuf");
      for (const sheet of ["findings", "key", "board"]) await ask("GET", `decks/${name}/${sheet}`);
    }
    const picture = `data:image/png;base64,${png(8, 8, [9, 9, 9]).toString("base64")}`;
    await ask("POST", "decks", {
      name: "pets",
      text: PETS,
      photos: [{ file: "owl.png", picture }],
    });
    const [owl] = (await ask("GET", "decks/pets")).things;
    assert.ok((await ask("GET", `pictures/${owl.picture}`)).length > 0);
    for (const bad of [fixture("class.xlsx").subarray(0, 900), png(8, 8, [1, 2, 3])]) {
      const { status } = await ask("POST", "decks", { name: "bad", file: bad.toString("base64") });
      assert.equal(status, 422);
    }
  });

  it("have the same limits, but for the deepest trees", async (context) => {
    const { ask, play } = await withTwins(context);
    const accepts = async (...request) => assert.equal((await ask(...request)).message, undefined);
    const refuses = async (limit, ...request) =>
      assert.match((await ask(...request)).message, limit);
    const deckOf = (name, text) => ["POST", "decks", { name, text }];
    const tall = (things) =>
      `name,Is it odd?\n${Array.from({ length: things }, (_, at) => `n${at},${at % 2 ? "yes" : "no"}\n`).join("")}`;

    await accepts("PUT", "trees/deep/file", deepTree(2000));
    assert.equal(Buffer.from(await ask("GET", "trees/deep/file")).toString(), deepTree(2000));
    await play({ game: "tree", tree: "deep" }, diceOf(1));
    await accepts(...deckOf("tall", tall(200_000)));
    await play({ game: "guess", deck: "tall", seed: 1, learn: false }, diceOf(1));
    await refuses(/200,?000/, ...deckOf("taller", tall(200_001)));
    await accepts(...deckOf("wide", tableOf(4, 19_990)));
    await play({ game: "guess", deck: "wide", seed: 1, learn: false }, diceOf(1));
    await refuses(/20,?000/, ...deckOf("wider", tableOf(4, 20_001)));
    await refuses(/4,?096/, ...deckOf("long", `${PETS}${"x".repeat(4097)},no,no\n`));
    await refuses(/nest|deep/, "POST", "games", "[".repeat(60_000));
    await refuses(/64 KiB/, "POST", "games", " ".repeat(65_537));
    await play({ game: "who", deck: "things", faces: 64, seed: 1 }, diceOf(1));
  });
});

describe("the package", () => {
  it("keeps decks, lessons and games through a backup", async () => {
    const hunch = await open();
    assert.equal((await hunch.importDeck("pets", PETS)).things, 3);
    await teach(hunch, "zorblax", "pets");
    const game = await hunch.start({ game: "guess", seed: 7 });
    await game.move({ move: "answer", answer: "no" });
    await assert.rejects(game.move({ move: "fly" }), { name: "HunchError", status: 422 });

    const later = await open({ backup: await hunch.backUp() });
    assert.ok(await knows(later, "zorblax", "pets"));
    assert.deepEqual((await later.resume(game.id)).view, game.view);
    assert.deepEqual(await later.exportDeck("pets"), await hunch.exportDeck("pets"));
    assert.ok(!(await (await open()).decks()).some(({ name }) => name === "pets"));
  });

  it("trades backups with the program, and opens a server's own database", async (context) => {
    const { run, folder, database, remove } = scratchProgram();
    context.after(remove);
    const hunch = await open();
    await teach(hunch, "zorblax");
    run("db", "restore", user.write("learned.db", await hunch.backUp()));
    run("db", "check");
    assert.match(run("lesson", "list"), /zorblax/);

    run("deck", "import", user.write("pets.csv", PETS));
    run("db", "backup", join(folder, "backup.db"));
    for (const path of [join(folder, "backup.db"), database[1]]) {
      const backup = readFileSync(path);
      const again = await open({ backup });
      assert.ok((await knows(again, "zorblax")) && (await knows(again, "newt", "pets")), path);
      await teach(again, "quux");
      assert.ok(await knows(await open({ backup: await again.backUp() }), "quux"), path);
      assert.ok(backup.equals(readFileSync(path)), "the caller's bytes are left alone");
    }
  });

  it("opens the database of 1.0.0, and brings its built-in decks up to date", async () => {
    const backup = execFileSync("xz", ["-dc", "../tests/releases/1.0.0/hunch.db.xz"], {
      maxBuffer: 1 << 26,
    });
    const [old, fresh] = [await open({ backup }), await open()];
    const firstView = async (hunch) => ({
      ...(await hunch.start({ game: "guess", deck: "characters", seed: 7 })).view,
      id: "",
    });
    assert.deepEqual(await firstView(old), await firstView(fresh));
    const size = async (hunch) =>
      (await hunch.decks()).find(({ name }) => name === "things").things;
    assert.ok((await size(old)) > (await size(fresh)));
    assert.ok(await knows(old, "zorblax"));
    assert.equal((await old.exportDeck("pets")).things[0].name, "búho");
  });

  it("says what is wrong with a file that is no sound backup", async () => {
    const sound = await (await open()).backUp();
    const stamped = (offset, number) => {
      const bytes = Buffer.from(sound);
      bytes.writeUInt32BE(number, offset);
      return bytes;
    };
    const [VERSION_AT, APPLICATION_AT] = [60, 68];
    for (const [backup, message] of [
      [new Uint8Array(), /^that file is not a Hunch backup/],
      [Buffer.from(PETS.repeat(20)), /^that file is not a Hunch backup/],
      [stamped(APPLICATION_AT, 7), /^that file is not a Hunch backup/],
      [stamped(VERSION_AT, 9999), /^the database on this device is from a newer version/],
      [sound.subarray(0, sound.length / 2), /^the database on this device is damaged/],
    ])
      await assert.rejects(open({ backup }), { name: "HunchError", message });
    const damaged = await open({ backup: sound.slice().fill(7, sound.length / 2) });
    await assert.rejects(damaged.exportDeck("things"), /the database on this device is damaged/);
    await assert.rejects(open({ backup: "learned.db" }), /bytes/);
  });

  it("goes on after its module has stopped short, with nothing lost", async (context) => {
    const hunch = await open();
    await teach(hunch, "zorblax");
    // The module reads the clock all through a move, and an exception unwinds it as a trap does.
    const { now } = Date;
    let stops = 0;
    for (let outcome; !outcome?.state; stops++) {
      const [name, game] = [`quux${stops}`, await hunch.start({ game: "guess" })];
      const before = await game.move({ move: "answer", answer: "yes" });
      let readings = 0;
      const clock = context.mock.method(Date, "now", () => {
        if (readings++ === stops) throw new WebAssembly.RuntimeError("unreachable");
        return now();
      });
      outcome = await game.move({ move: "reveal", name }).catch((failure) => failure);
      clock.mock.restore();
      assert.ok(outcome.state || (outcome instanceof HunchError && outcome.status === 503));
      // The move and its lesson are both there, or neither is.
      const { view } = await hunch.resume(game.id);
      if (await knows(hunch, name)) assert.equal(view.thing.name, name);
      else assert.deepEqual(view, before);
      assert.ok(await knows(hunch, "zorblax"));
    }
    assert.ok(stops > 3);
  });

  it("loses nothing when the memory runs out as it saves", async (context) => {
    const hunch = await open();
    await teach(hunch, "zorblax");
    const before = await hunch.decks();
    let blocksLeft = 2;
    const { Uint8Array: Real } = globalThis;
    context.after(() => Object.assign(globalThis, { Uint8Array: Real }));
    globalThis.Uint8Array = new Proxy(Real, {
      construct(_, given) {
        if (typeof given[0] === "number" && blocksLeft-- === 0) throw new RangeError("no memory");
        return new Real(...given);
      },
    });
    await assert.rejects(hunch.importDeck("parts", tableOf(1203, 70)), { status: 503 });
    assert.deepEqual(await hunch.decks(), before);
    assert.equal((await hunch.importDeck("parts", tableOf(1203, 70))).things, 1203);
    assert.ok(await knows(await open({ backup: await hunch.backUp() }), "zorblax"));
  });

  it("plays the same if its prepared deck is damaged", async (context) => {
    const other = await installPackage();
    context.after(other.remove);
    other.write(
      "node_modules/hunch-engine/prepared.bin",
      "<!doctype html><title>Not found</title>",
    );
    const secondView = async (hunch) => {
      const game = await hunch.start({ game: "guess", seed: 7 });
      return { ...(await game.move({ move: "answer", answer: "no" })), id: "" };
    };
    assert.deepEqual(await secondView(await other.open()), await secondView(await open()));
  });

  it("takes the deepest tree or says why not, and goes on", async () => {
    const hunch = await open();
    await teach(hunch, "zorblax");
    const upload = (depth) => hunch.request("PUT", `trees/${depth}/file`, deepTree(depth));
    const { answers, message } = await upload(10_000).catch((refusal) => refusal);
    if (answers !== 10_001) assert.match(message, /too deep for this device/);
    await assert.rejects(upload(10_001), /too deep for this device|limit of 10000/);
    assert.ok(await knows(hunch, "zorblax"));
  });

  it("has types that narrow, under both of TypeScript's resolutions", () => {
    user.write(
      "consumer.ts",
      `import { HunchError, open, type View } from "hunch-engine";
      const hunch = await open();
      const game = await hunch.start({ game: "guess", seed: 7, learn: false });
      const view = await game.move({ move: "answer", answer: "no" });
      export const any: View = view;
      export const text: string = view.state === "question" ? view.question.text : view.state;
      export const status: number = new HunchError("", 400).status;
      // @ts-expect-error: not every state has a question.
      view.question.text;
      // @ts-expect-error: that is a move of Guess Who.
      await game.move({ move: "hint" });
      // @ts-expect-error: the guesser has no opponent.
      await hunch.start({ game: "guess", opponent: "easy" });`,
    );
    for (const [module, resolution] of [
      ["NodeNext", "NodeNext"],
      ["ESNext", "Bundler"],
    ]) {
      const flags = `--strict --noEmit --target ES2022 --lib ES2022 --module ${module} --moduleResolution ${resolution}`;
      execFileSync(resolve("node_modules/.bin/tsc"), [...flags.split(" "), "consumer.ts"], {
        cwd: user.folder,
        stdio: "inherit",
      });
    }
  });

  it("runs the example, which remembers what it is taught", async () => {
    const file = join(user.folder, "bot.db");
    const script = user.write("bot.mjs", readFileSync("../examples/bot.mjs"));
    for (const name of ["zorblax", "quux"]) {
      const bot = spawn(process.execPath, [script, file], { stdio: ["pipe", "pipe", "inherit"] });
      const exit = once(bot, "exit");
      for await (const line of createInterface({ input: bot.stdout })) {
        if (line.endsWith("]")) bot.stdin.write("n\n");
        else if (line.endsWith("What was it?")) bot.stdin.write(`${name}\n`);
        else assert.equal(line, "Thank you, I will remember that.");
      }
      assert.deepEqual(await exit, [0, null]);
    }
    const hunch = await open({ backup: readFileSync(file) });
    assert.ok((await knows(hunch, "zorblax")) && (await knows(hunch, "quux")));
  });
});

describe("the package in a browser", () => {
  withBrowser();

  it("plays as it does in Node, and keeps what it learns", async (context) => {
    const folder = join(user.folder, "node_modules/hunch-engine");
    user.write("node_modules/hunch-engine/index.html", "<!doctype html><title>A page</title>");
    const [host, page] = [await hostFolder(folder), await newPage(PROJECTOR)];
    context.after(host.stop);
    await page.goto(`${host.address}/`);
    const play = async (entry) => {
      const { open } = await import(entry);
      const hunch = await open();
      const game = await hunch.start({ game: "guess", seed: 7 });
      const views = [];
      for (const answer of ["no", "yes", "probably"])
        views.push(await game.move({ move: "answer", answer }));
      await game.move({ move: "reveal", name: "zorblax" });
      const later = await open({ backup: await hunch.backUp() });
      const { known } = await later.request("GET", `games/${game.id}/names?typed=zorblax`);
      const french = await hunch.start({ game: "guess", language: "fr" });
      const dog = (await french.move({ move: "reveal", name: "chien" })).thing;
      return { known, dog, views: views.map(({ id, ...view }) => view) };
    };
    const played = await page.evaluate(play, `${host.address}/browser.js`);
    assert.equal(played.known.name, "zorblax");
    assert.equal(played.dog.text, "un chien");
    assert.ok(!host.sent.some(({ name }) => /^(es|de)-/.test(name)));
    assert.deepEqual(played, await play(join(user.folder, "entry.js")));
  });
});
