// Compares the npm package and the site with the native program. The contestants take turns, so
// that a busy machine slows them alike. After scripts/site:
//   HUNCH_BUILD=build node web/bench/package.js [ROUNDS]
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { Agent, request } from "node:http";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";
import { chromium } from "playwright-core";
import { installPackage } from "../tests/installed.js";
import { hostFolder } from "../tests/static.js";
import { startServer } from "../tests/support.js";
import { LAUNCH } from "../tests/visit.js";

const ROUNDS = Number(process.argv[2] ?? 15);
const GAMES_IN_ROUND = 150;
const PROGRAM = join(process.env.HUNCH_BUILD, "hunch");

const user = await installPackage();
const newFolder = () => mkdtempSync(join(user.folder, "round-"));
const samples = new Map();
const note = (name, time) => samples.set(name, [...(samples.get(name) ?? []), time]);
const median = (numbers) => [...numbers].sort((a, b) => a - b)[numbers.length >> 1];

/** A process that prints a line of JSON for each that it reads. */
function converse(program, ...words) {
  const child = spawn(program, words, { stdio: ["pipe", "pipe", "inherit"] });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const exit = once(child, "exit");
  const read = async () => JSON.parse((await lines.next()).value);
  return {
    read,
    move: (move) => {
      child.stdin.write(`${JSON.stringify(move)}\n`);
      return read();
    },
    end: () => {
      child.stdin.end();
      return exit;
    },
  };
}

const PLAY = ["play", "--json", "--no-learn", "--seed", "7", "--db"];
const terminal = (database) => converse(PROGRAM, ...PLAY, database);

async function timeFirstLine(name, start) {
  const began = performance.now();
  const process = start();
  const line = await process.read();
  note(name, performance.now() - began);
  await process.end();
  return line;
}

const EMPTY_SCRIPT = user.write("empty.js", 'console.log("{}");');
const SCRIPT = user.write(
  "first-question.js",
  `import { readFileSync } from "node:fs";
  const began = performance.now(), path = process.argv[2];
  const { open } = await import("hunch-engine");
  const hunch = await open({ backup: path && readFileSync(path) });
  const { view } = await hunch.start({ game: "guess", seed: 7, learn: false });
  console.log(JSON.stringify({ text: view.question.text, time: performance.now() - began }));`,
);

async function timeProcesses() {
  const folder = newFolder();
  const [database, backup] = [join(folder, "hunch.db"), join(folder, "backup.db")];
  for (const [start, ...words] of [["first"], ["later", backup]]) {
    const native = await timeFirstLine(`${start} native`, () => terminal(database));
    const { text, time } = await timeFirstLine(`${start} process`, () =>
      converse(process.execPath, SCRIPT, ...words),
    );
    if (text !== native.question.text) throw new Error("the first questions differ");
    note(`${start} import`, time);
    if (start === "first")
      execFileSync(PROGRAM, ["db", "backup", backup, "--db", database], { stdio: "ignore" });
  }
  await timeFirstLine("empty process", () => converse(process.execPath, EMPTY_SCRIPT));
}

/** Runs in the page. It chooses the guesser as soon as it can, and waits for a question. */
function hurry() {
  const find = (pattern) =>
    [...document.querySelectorAll("button")].find(({ textContent }) => pattern.test(textContent));
  let tappedAt;
  window.question = new Promise((resolve) => {
    new MutationObserver(() => {
      const now = performance.now();
      if (find(/Probably not/)) resolve({ sinceVisit: now, sinceTap: now - tappedAt });
      const choice = tappedAt === undefined && find(/Start guessing/);
      if (!choice) return;
      tappedAt = now;
      choice.click();
    }).observe(document, { childList: true, subtree: true });
  });
}

async function timePages(address) {
  const database = join(newFolder(), "hunch.db");
  for (const start of ["first", "later"])
    await timeFirstLine(`${start} native again`, () => terminal(database));
  const browser = await chromium.launchPersistentContext(newFolder(), LAUNCH);
  await browser.addInitScript(hurry);
  for (const start of ["first", "later"]) {
    const page = await browser.newPage();
    // The browser's own start, and the offline cache, are no part of the next visit.
    await page.waitForTimeout(1000);
    await page.goto(`${address}/#play/things`, { waitUntil: "commit" });
    const { sinceVisit, sinceTap } = await page.evaluate(() => window.question);
    note(`${start} page`, sinceVisit);
    note(`${start} tap`, sinceTap);
    await page.evaluate(() => navigator.serviceWorker.ready);
    await page.close();
  }
  await browser.close();
}

async function servedGame(address, agent, options) {
  const post = async (path, body) => {
    const sent = request(`${address}/api/v1/${path}`, { method: "POST", agent });
    const [reply] = await once(sent.end(JSON.stringify(body)), "response");
    return json(reply);
  };
  const { id } = await post("games", options);
  return { move: (move) => post(`games/${id}/moves`, move) };
}

const OPTIONS = { game: "guess", seed: 7, learn: false };

/** The moves of some games in a row. The one seed lets each contestant take the same. */
async function listMoves(game) {
  const moves = [];
  for (let played = 0; played < GAMES_IN_ROUND; await game.move(moves.at(-1))) {
    const { state, turn, player_won } = game.view;
    const answer = state === "question" && (played + turn ** 2) % 3 === 0 ? "yes" : "no";
    const isOver = state === "stumped" || player_won;
    moves.push(isOver ? { move: "new" } : { move: "answer", answer });
    if (isOver) played++;
  }
  return moves;
}

async function timeOf(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

async function timeMoves() {
  const [server, agent] = [await startServer(), new Agent({ keepAlive: true })];
  const [hunch, database] = [await user.open(), join(newFolder(), "hunch.db")];
  const moves = await listMoves(await hunch.start(OPTIONS));
  const timeGame = async (name, game) => {
    const time = await timeOf(async () => {
      for (const move of moves) await game.move(move);
    });
    note(name, time / moves.length);
  };
  const timeInput = (input) =>
    timeOf(() => execFileSync(PROGRAM, [...PLAY, database], { input, stdio: ["pipe", "ignore"] }));
  const lines = moves.map((move) => `${JSON.stringify(move)}\n`).join("");
  for (let round = 0; round < ROUNDS; round++) {
    const conversation = terminal(database);
    await conversation.read();
    await timeGame("terminal", conversation);
    await conversation.end();
    await timeGame("package", await hunch.start(OPTIONS));
    note("at once", ((await timeInput(lines)) - (await timeInput(""))) / moves.length);
    await timeGame("server", await servedGame(server.address, agent, OPTIONS));
  }
  agent.destroy();
  await server.stop();
}

/** A ratio is the median of the rounds' own. */
function report(label, name, baseline) {
  const times = samples.get(name);
  const ratio = baseline && median(times.map((time, i) => time / samples.get(baseline)[i]));
  const shown =
    `${median(times).toLocaleString("en", { maximumSignificantDigits: 3 })} ms`.padStart(10);
  console.log(`${label.padEnd(48)}${shown}${ratio ? `  ${ratio.toFixed(2)} times` : ""}`);
}

await timeMoves();
report("a move through hunch play --json", "terminal");
report("  the package", "package", "terminal");
report("a move through hunch serve", "server");
report("  the package", "package", "server");
report("a move of hunch play --json, given all at once", "at once");
report("  the package", "package", "at once");

for (let round = 0; round < ROUNDS; round++) await timeProcesses();
for (const start of ["first", "later"]) {
  report(`a ${start} start of hunch play --json`, `${start} native`);
  report("  the package, from its import", `${start} import`, `${start} native`);
  report("  the package, with Node's own start", `${start} process`, `${start} native`);
}
report("  Node with an empty script", "empty process", "later native");

const host = await hostFolder();
for (let round = 0; round < ROUNDS; round++) await timePages(host.address);
for (const start of ["first", "later"]) {
  report(`a ${start} start of hunch play --json`, `${start} native again`);
  report("  the site, from the tap on the game", `${start} tap`, `${start} native again`);
  report("  the site, from the navigation", `${start} page`, `${start} native again`);
}
host.stop();
user.remove();
