#!/usr/bin/env node
// Plays Hunch's guesser with no server, as a chat bot would. Usage: node bot.mjs [FILE]
// It needs the npm package, and keeps what it learns in FILE.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { HunchError, open } from "hunch-engine";

const FILE = process.argv[2] ?? "learned.db";
const ANSWERS = { y: "yes", n: "no", d: "unknown", p: "probably", pn: "probably_not" };
const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();

async function ask(text) {
  console.log(text);
  const { value, done } = await lines.next();
  return done ? process.exit() : value.trim();
}

async function nextMove(view) {
  if (!view.thing && (view.state === "stumped" || view.player_won))
    return { move: "reveal", name: await ask("You win! What was it?") };
  const asked = view.state === "guess" ? `Is it ${view.guess.text}?` : view.question.text;
  const reply = await ask(`${asked} [${Object.keys(ANSWERS).join("/")}]`);
  return { move: "answer", answer: ANSWERS[reply] ?? reply };
}

const hunch = await open({ backup: existsSync(FILE) ? readFileSync(FILE) : undefined });
const game = await hunch.start({ game: "guess" });
while (game.view.state !== "won" && game.view.state !== "taught") {
  try {
    await game.move(await nextMove(game.view));
  } catch (refusal) {
    if (!(refusal instanceof HunchError)) throw refusal;
    console.log(refusal.message);
  }
}
writeFileSync(FILE, await hunch.backUp());
console.log(game.view.state === "won" ? "I got it!" : "Thank you, I will remember that.");
process.stdin.destroy();
