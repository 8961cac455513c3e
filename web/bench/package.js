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
const GAMES_IN_ROUND = 40;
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

const terminal = (database) =>
  converse(PROGRAM, "play", "--json", "--no-learn", "--seed", "7", "--db", database);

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

/** The mean time of an answer. One seed gives each contestant the same games. */
async function timeAnswers(game) {
  let [time, answers] = [0, 0];
  for (let played = 0; played < GAMES_IN_ROUND; played++) {
    let view = await game.move({ move: "new" });
    while (view.state !== "stumped" && !view.player_won) {
      const answer =
        view.state === "question" && (played + view.turn ** 2) % 3 === 0 ? "yes" : "no";
      const began = performance.now();
      view = await game.move({ move: "answer", answer });
      time += performance.now() - began;
      answers++;
    }
  }
  return time / answers;
}

async function timeMoves() {
  const options = { game: "guess", seed: 7, learn: false };
  const [server, agent] = [await startServer(), new Agent({ keepAlive: true })];
  const games = {
    terminal: terminal(join(newFolder(), "hunch.db")),
    server: await servedGame(server.address, agent, options),
    package: await (await user.open()).start(options),
  };
  await games.terminal.read();
  for (let round = 0; round < ROUNDS; round++)
    for (const [name, game] of Object.entries(games)) note(name, await timeAnswers(game));
  agent.destroy();
  await Promise.all([games.terminal.end(), server.stop()]);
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

const host = await hostFolder();
for (let round = 0; round < ROUNDS; round++) {
  await timeProcesses();
  await timePages(host.address);
}
for (const start of ["first", "later"]) {
  report(`a ${start} start of hunch play --json`, `${start} native`);
  report("  the package, from its import", `${start} import`, `${start} native`);
  report("  the package, with Node's own start", `${start} process`, `${start} native`);
  report("  the site, from the tap on the game", `${start} tap`, `${start} native`);
  report("  the site, from the navigation", `${start} page`, `${start} native`);
}
report("Node with an empty script", "empty process", "later native");
host.stop();
user.remove();
