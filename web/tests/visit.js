// Visits the web app in real Chromium: on a server, or with HUNCH_ON_SITE set as the static site. With
// HUNCH_SCREENSHOTS naming a folder, saves every screen.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { EventEmitter, on } from "node:events";
import { join } from "node:path";
import { after, before } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { bridgeTo, hostFolder, listenToWorker } from "./static.js";
import { bePatient, scratchProgram, startServer, untilAnswered } from "./support.js";

export const PHONE = { viewport: { width: 390, height: 844 }, colorScheme: "dark", hasTouch: true };
export const PROJECTOR = { viewport: { width: 1280, height: 800 }, colorScheme: "light" };

/** The same device, in a browser that prefers this language. */
export const speaking = (locale, device) => ({ ...device, locale });

// Not localhost, so that the page is no secure context, as on a school's network.
export const HOST = "classroom.test";

export const IS_ON_SITE = Boolean(process.env.HUNCH_ON_SITE);
/** The options of a test that is about a server. */
export const WITH_SERVER = { skip: IS_ON_SITE && "it needs a server" };

const withoutLanguage = (address) => address.replace(/[?&]language=\w+$/, "");

let browser;

export async function visit(context, device, ...flags) {
  if (IS_ON_SITE) return visitSite(context, device);
  const server = await startServer("--allow-host", HOST, ...flags);
  context.after(() => server.stop());
  return arrive(context, device, server);
}

/** Another browser at the same server, with cookies of its own. */
export async function arrive(context, device, server, link) {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  const site = server.address.replace("127.0.0.1", HOST);
  const calls = new EventEmitter();
  page.on("response", (response) => {
    const [, path] = withoutLanguage(response.url()).split("/api/v1/");
    const sent = response.request().postData() ?? "";
    if (path) calls.emit("reply", { path, sent, read: () => response.json() });
  });
  const visitor = await take(context, page, { server, site, calls }, link);
  assert.equal(await page.evaluate(() => isSecureContext), false);
  return visitor;
}

/**
 * A fresh browser at the static site. `site` is a host's address, or else it gets a host of its own.
 * `page` is one of a browser that the test has started. Its `server` stands for its worker.
 */
export async function visitSite(context, device, { site, link, page } = {}) {
  if (!site) {
    const host = await hostFolder();
    context.after(host.stop);
    site = host.address.replace("127.0.0.1", HOST);
  }
  page ??= await browser.newPage({ ...device, reducedMotion: "reduce" });
  const calls = new EventEmitter();
  await page.exposeFunction("onReply", ({ path, sent, text }) => {
    calls.emit("reply", { path: withoutLanguage(path), sent, read: () => JSON.parse(text) });
  });
  await page.addInitScript(listenToWorker);
  const [bridge, { run, remove }] = [await bridgeTo(page), scratchProgram()];
  context.after(() => [bridge.stop(), remove()]);
  const server = { address: bridge.origin, run };
  return take(context, page, { server, site, calls }, link ?? `${site}/`);
}

async function take(context, page, { server, site, calls }, link) {
  const faults = [];
  const loading = new Set();
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (fault) => faults.push(fault.message));
  page.on("console", (line) => /Content Security/.test(line.text()) && faults.push(line.text()));
  page.on("request", (request) => {
    if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(site))
      faults.push(request.url());
    // A friend's request for news stays open.
    if (!request.url().includes("?after=")) loading.add(request);
  });
  for (const end of ["requestfinished", "requestfailed"])
    page.on(end, (request) => loading.delete(request));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.addInitScript(bePatient);
  await page.goto(link ?? site);

  const button = (name) => page.getByRole("button", { name, exact: typeof name === "string" });
  const view = async () =>
    (await fetch(`${server.address}/api/v1/games/${page.url().split("#")[1]}`)).json();
  /** Does something that makes a move, and returns the view once it is on the screen. */
  const move = async (act) => {
    const replies = on(calls, "reply", { signal: AbortSignal.timeout(30_000) });
    const nextTo = async (pattern) => {
      for (;;) {
        const [{ path, sent, read }] = (await replies.next()).value;
        if (pattern.test(path)) return { path, sent, reply: await read() };
      }
    };
    const [{ path, sent, reply }] = await Promise.all([nextTo(/games(\/\w+\/moves)?$/), act()]);
    const address = !reply.error && (await page.evaluate(untilAnswered, sent));
    // A new game's screen fetches the game for itself.
    if (path === "games" && address === `#${reply.id}`) {
      await nextTo(new RegExp(`^games/${reply.id}$`));
      await page.locator("main.waiting").waitFor({ state: "detached" });
    }
    await replies.return();
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn, 20))),
    );
    return reply;
  };
  const press = (name) => move(() => button(name).first().click());
  const see = (text) => page.getByText(text).first().waitFor();

  const inspect = async (screen) => {
    const { width } = page.viewportSize();
    for (let tries = 0; tries === 0 || (loading.size > 0 && tries < 50); tries++)
      await page.waitForTimeout(100);
    if (process.env.HUNCH_SCREENSHOTS) {
      await page.screenshot({
        path: join(process.env.HUNCH_SCREENSHOTS, `${screen}-${width}.png`),
      });
    }
    assert.ok(
      await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
      screen,
    );
    const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${screen}: ${id} ${nodes[0].html}`),
      [],
    );
  };
  return { page, server, site, calls, button, view, move, press, see, inspect };
}

export async function post({ server }, path, body) {
  const response = await fetch(`${server.address}/api/v1/${path}`, {
    method: "POST",
    body: JSON.stringify(body),
  });
  assert.ok(response.ok);
  return response.json();
}

/** Each is wholly within the window, and its lower edge lies under nothing else. */
export async function assertInSight(page, selector) {
  const hidden = await page.$$eval(selector, (all) =>
    all.map((each) => {
      const { left, right, top, bottom } = each.getBoundingClientRect();
      const isOnTop = each.contains(document.elementFromPoint((left + right) / 2, bottom - 3));
      return top >= 0 && bottom <= innerHeight && isOnTop ? "" : each.textContent;
    }),
  );
  assert.ok(hidden.length > 0, selector);
  assert.deepEqual(hidden.filter(Boolean), [], selector);
}

/** A browser that has been nowhere yet. */
export const newPage = (device) => browser.newPage({ ...device, reducedMotion: "reduce" });

export const LAUNCH = {
  executablePath:
    process.env.CHROMIUM ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: [`--host-resolver-rules=MAP ${HOST} 127.0.0.1`, "--no-proxy-server", "--disable-gpu"],
};

/** Call it within a describe. */
export function withBrowser() {
  before(async () => {
    browser = await chromium.launch(LAUNCH);
  });
  after(() => browser?.close());
}
