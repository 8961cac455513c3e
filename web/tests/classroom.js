// A teacher's board, and what pupils do with its link, on a server and on the static site alike.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

const NAMES =
  `Alejandro Beatriz Carmen Diego Elena Fernando Gabriela Héctor Inés Javier Karina Lucía
  Manuel Natalia Óscar Paloma Quique Rocío Santiago Teresa Ulises Valentina Ximena Yago`.split(
    /\s+/,
  );
const EMOJI = [..."🦁🐯🐻🐼🐨🐸🐵🦊🐰🐭🐷🐮🐔🐧🦉🦄🐝🦋🐢🐙🦀🐬🦓🦒"];
const QUESTIONS = [
  "¿Lleva gafas?",
  "¿Tiene el pelo rizado?",
  "¿Toca algún instrumento?",
  "¿Viene al colegio en bicicleta?",
  "¿Tiene hermanos mayores?",
  "¿Le gustan las matemáticas?",
  "¿Juega al baloncesto?",
  "¿Nació en verano?",
  "¿Tiene una mascota en casa?",
  "¿Habla más de dos idiomas?",
  "¿Se queda a comer en el comedor?",
  "¿Escribe con la mano izquierda?",
  "¿Sabe nadar sin ayuda?",
  "¿Vive cerca del parque?",
  "¿Ha viajado en avión?",
];

/** Numbers with no pattern that deflate could use, and the same in every run. */
export function noise(seed = 1) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** 24 faces and 15 questions, as a deck's JSON. */
export function classBoard() {
  const next = noise();
  return {
    format: "hunch-deck",
    version: 1,
    language: "es",
    questions: QUESTIONS.map((text) => ({ text })),
    things: NAMES.map((name, place) => ({
      name,
      emoji: EMOJI[place],
      cells: QUESTIONS.map(() => (next() < 0.5 ? "yes" : "no")).join(),
    })),
  };
}

/** Reads the code off the whole screen, as a pupil's camera would. */
export async function scan({ page }) {
  await page.waitForFunction(() => document.querySelector(".shared-link img")?.naturalWidth);
  const input = await page.screenshot();
  return String(execFileSync("zbarimg", ["--nodbus", "-q", "--raw", "png:-"], { input })).trim();
}

const card = ({ page }, name) =>
  page.locator(".yours li").filter({ has: page.getByText(name, { exact: true }) });
const signsOf = ({ page }) => page.locator(".signs").innerText();

async function beginRound(sun, moon) {
  const signs = await signsOf(sun);
  assert.equal(await signsOf(moon), signs);
  const dealt = [];
  for (const { page, button } of [sun, moon]) {
    assert.equal(await page.locator(".face").count(), 0, "the friend may be looking");
    await button(/Ver mi carta secreta/).click();
    dealt.push({
      secret: await page.locator(".speech .name").textContent(),
      board: await page.locator(".yours .name").allTextContents(),
    });
  }
  assert.deepEqual([dealt[0].board, dealt[1].board], [NAMES, NAMES]);
  assert.notEqual(dealt[0].secret, dealt[1].secret);
  return { signs, secrets: dealt.map(({ secret }) => secret) };
}

/** Both have the class's board open at its choice of how to play a friend. */
export async function playWithCode(sun, moon) {
  for (const { button } of [sun, moon]) await button(/^Con un código/).click();
  await sun.button("Soy el sol").click();
  await sun.page.getByLabel("Código").fill("  ");
  assert.equal(await sun.page.locator(".code input:invalid").count(), 1);
  await sun.button("Inventar uno").click();
  const code = await sun.page.getByLabel("Código").inputValue();
  assert.match(code, /^\d{4}$/);
  await moon.page.getByLabel("Código").fill(`${code.slice(0, 2)} ${code.slice(2)}`);
  for (const player of [sun, moon]) await player.inspect("code-choose");
  await sun.button("Soy el sol").click();
  await moon.button("Soy la luna").click();
  for (const player of [sun, moon]) {
    await player.see("Ronda 1");
    await player.inspect("code-compare");
  }

  const first = await beginRound(sun, moon);
  await sun.see("Empiezas tú");
  await moon.see("Empieza tu rival");
  await card(moon, first.secrets[1]).getByRole("button").click();
  await moon.see("Quedan: 23");
  for (const player of [sun, moon]) await player.inspect("code-talk");
  await sun.button("Adivinar").click();
  await card(sun, first.secrets[1]).getByRole("button").click();
  await sun.page.getByRole("dialog").getByRole("button", { name: first.secrets[1] }).click();
  await sun.see("Tú 1 · Rival 0");
  await sun.inspect("code-won");
  await moon.button("Mi rival ya ha elegido").click();
  await moon.inspect("code-told");
  await moon.button(/^Ha acertado/).click();
  await moon.see("¡Gana tu rival!");

  for (const { button, see } of [sun, moon]) {
    await button("Siguiente ronda").click();
    await see("Ronda 2");
  }
  await moon.page.reload();
  await sun.page.evaluate(() => location.assign("#"));
  await sun.page.locator("a.resume").click();
  const second = await beginRound(sun, moon);
  for (const side of [0, 1]) assert.notEqual(second.secrets[side], first.secrets[side]);
  await moon.see("Empiezas tú");
  await moon.see("Tú 0 · Rival 1");
}
