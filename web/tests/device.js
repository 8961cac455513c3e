// What the tests of the static site and of the one file share.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { SITE } from "./static.js";
import { LAUNCH, PROJECTOR, visitSite } from "./visit.js";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hunch-site-"));
  // A browser may still be closing.
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a whole browser on a profile, as after a restart, and goes to `link`. */
export async function startBrowser(context, profile, link, prepare = () => {}) {
  const browser = await chromium.launchPersistentContext(profile, { ...LAUNCH, ...PROJECTOR });
  context.after(() => browser.close());
  const site = link.replace(/[^/]*$/, "");
  const openTab = async () => {
    const page = await browser.newPage();
    await prepare(page);
    return visitSite(context, PROJECTOR, { site, link, page });
  };
  return { ...(await openTab()), openTab, quit: () => browser.close() };
}

export const goHome = ({ page }) => page.getByRole("link", { name: /^Hunch/ }).click();

/** From the home page, loses a game on purpose and teaches the name. Gives the last view. */
export async function teach(visitor, name) {
  const { page, button, move, press, see } = visitor;
  await press("Start guessing");
  await button("Tell me what it is").click();
  await page.getByLabel("What was it?").fill(name);
  let now = await move(() => page.keyboard.press("Enter"));
  while (now.state === "question") now = await press("No");
  await see(now.new ? "Now I know about" : name);
  await goHome(visitor);
  return now;
}

export const api = async ({ server }, path, body) =>
  (
    await fetch(`${server.address}/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
    })
  ).json();

export async function knows(visitor, name) {
  const { id } = await api(visitor, "games", { game: "guess", learn: false });
  return !(await api(visitor, `games/${id}/moves`, { move: "reveal", name, exact: true })).new;
}

/** Gives the name that the browser suggests, and the path in `folder` that it was saved at. */
export async function download(page, act, folder) {
  const [arrived] = await Promise.all([page.waitForEvent("download"), act()]);
  const name = arrived.suggestedFilename();
  await arrived.saveAs(join(folder, name));
  return { name, path: join(folder, name) };
}

export function copyOfSite() {
  const folder = scratchFolder();
  cpSync(SITE, folder, { recursive: true, filter: (path) => !path.endsWith("source") });
  return folder;
}

/** The same site with another title, under other addresses. */
export function nextVersion({ isWhole }) {
  const folder = copyOfSite();
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const [, version] = read("index.html").match(/"version":"(\w+)"/);
  for (const name of ["index.html", "offline.js"]) {
    const renamed = read(name).replaceAll(version, `next${isWhole}`).replaceAll("?v=", "?v=next");
    writeFileSync(join(folder, name), renamed.replace("<title>Hunch", "<title>Next Hunch"));
  }
  if (!isWhole) writeFileSync(join(folder, "hunch.wasm"), "still on its way");
  return folder;
}

export const takeUpdate = (page) =>
  page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    while (!["redundant", "activated"].includes(installing.state))
      await new Promise((changed) => installing.addEventListener("statechange", changed));
    return installing.state;
  });
