// The pages of examples/embed, on a site of the test's own, with a server that names that site.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, test } from "node:test";
import { bePatient, png, startServer } from "./support.js";
import { newPage, PHONE, PROJECTOR, withBrowser } from "./visit.js";

const example = (name) =>
  readFileSync(new URL(`../../examples/embed/${name}`, import.meta.url), "utf8");

/** Hunch is at 127.0.0.1. From localhost a frame gets no cookies, and from another port all. */
const [OTHER_SITE, SAME_SITE] = ["localhost", "127.0.0.1"];

async function embed(context, { host, device = PROJECTOR, isNamed = true, flags = [] }) {
  const pages = createServer(({ url }, response) => {
    if (!/^\/(frame|fetch)\.html$/.test(url)) return response.writeHead(404).end();
    response.setHeader("Content-Type", "text/html");
    response.end(example(url.slice(1)).replace("http://127.0.0.1:8020", server.address));
  }).listen(0, "127.0.0.1");
  await once(pages, "listening");
  const site = `http://${host}:${pages.address().port}`;
  const server = await startServer(...(isNamed ? ["--allow-origin", site] : []), ...flags);
  const page = await newPage(device);
  page.setDefaultTimeout(15_000);
  await page.addInitScript(bePatient);
  const faults = [];
  page.on("pageerror", (fault) => faults.push(fault.message));
  context.after(async () => {
    await page.close();
    pages.close();
    await server.stop();
    assert.deepEqual(faults, []);
  });
  const asOwner = async (path, body) => {
    const response = await fetch(`${server.address}/api/v1/${path}`, {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${server.run("token")}` },
      body: JSON.stringify(body),
    });
    return response.json();
  };
  return { page, server, site, asOwner, frame: page.frameLocator("iframe") };
}

async function screenshot(page, name) {
  const folder = process.env.HUNCH_SCREENSHOTS;
  if (folder)
    await page.screenshot({ path: join(folder, `${name}-${page.viewportSize().width}.png`) });
}

const point = (page, address) =>
  page.locator("iframe").evaluate((frame, src) => frame.setAttribute("src", src), address);

/** Presses buttons until the guesser has won, and gives its last view. */
async function playToTheEnd(page, buttons, view) {
  let now = view;
  while (now.state !== "won") {
    const text = now.guess?.text ?? now.question.wording ?? now.question.text;
    await buttons.getByText(text).first().waitFor();
    const name = now.state === "guess" ? "Yes" : "No";
    now = await reply(page, () => buttons.getByRole("button", { name, exact: true }).click());
  }
  return now;
}

async function reply(page, act) {
  const isMove = (response) =>
    response.request().method() === "POST" && /games(\/\w+\/moves)?(\?|$)/.test(response.url());
  const [response] = await Promise.all([page.waitForResponse(isMove), act()]);
  return response.json();
}

describe("a page of another site", () => {
  withBrowser();

  for (const device of [PHONE, PROJECTOR]) {
    test(`plays in a frame as one player, at ${device.viewport.width}`, async (context) => {
      const { page, site, frame, asOwner } = await embed(context, { host: OTHER_SITE, device });
      await page.goto(`${site}/frame.html`);
      for (const name of ["Start guessing", "Play again"]) {
        const view = await reply(page, () => frame.getByRole("button", { name }).click());
        await frame.getByText("Turn 1 of").waitFor();
        await screenshot(page, "framed");
        await playToTheEnd(page, frame, view);
        await frame.getByText("I got it in").waitFor();
      }
      const [first, second] = (await asOwner("lessons")).lessons;
      assert.match(first.player, /^guest-/);
      assert.equal(second.player, first.player);
      assert.deepEqual(await page.context().cookies(), []);
    });
  }

  test("plays Guess Who on a hidden deck in a frame that has no storage", async (context) => {
    const { page, server, site, frame } = await embed(context, { host: OTHER_SITE });
    await page.goto(`${site}/frame.html`);
    await point(
      page,
      server.run("deck", "link", "faces", "--hidden", "yes", "--url", server.address),
    );
    await frame.getByRole("heading", { name: "faces" }).waitFor();
    const view = await reply(page, () =>
      frame
        .getByRole("button", { name: /^Guess Who/ })
        .first()
        .click(),
    );
    assert.equal(view.state, "pick");
    assert.equal(await frame.getByRole("textbox").inputValue(), "");
  });

  for (const [how, flags] of [
    ["is at the machine", []],
    ["has signed in", ["--public"]],
  ]) {
    test(`frames none of the pages of an owner who ${how}`, async (context) => {
      const { page, server, site, frame } = await embed(context, { host: SAME_SITE, flags });
      const signIn = `owner=${server.run("token")}`;
      await page.goto(`${server.address}/#${signIn}`);
      await page.locator('a[href="#lessons"]').waitFor();
      await page.goto("about:blank");

      const unmarked = [];
      page.on("request", (request) => {
        if (request.resourceType() === "fetch" && !request.headers()["hunch-player"])
          unmarked.push(request.url());
      });
      const players = new Set();
      for (const place of ["lessons", "deck/faces", "new", signIn]) {
        const [session] = await Promise.all([
          page.waitForResponse(/session\?/),
          page.goto(`${site}/frame.html`),
        ]);
        const { role, player } = await session.json();
        assert.equal(role, "player");
        players.add(player);
        await frame.getByRole("heading", { name: "animals" }).waitFor();
        await point(page, `${server.address}/#${place}`);
        await frame.getByRole("heading", { name: "Think of anything." }).waitFor();
        assert.equal(await frame.locator('a[href^="#owner"], a[href="#lessons"]').count(), 0);
      }
      await screenshot(page, "framed-home");
      assert.deepEqual(unmarked, []);
      assert.equal(players.size, 1, "a frame that has storage keeps its name");

      const statuses = await page.evaluate(async (api) => {
        const edit = { method: "POST", body: '{"name": "mine"}' };
        await fetch(`${api}/decks`, { ...edit, credentials: "include" }).catch(() => {});
        return [(await fetch(`${api}/decks`, edit)).status, (await fetch(`${api}/lessons`)).status];
      }, `${server.address}/api/v1`);
      assert.deepEqual(statuses, [401, 401]);
      assert.doesNotMatch(server.run("deck", "list"), /mine/);
    });
  }

  test("plays by fetch, and reads headers, problems and pictures", async (context) => {
    const { page, server, site, asOwner } = await embed(context, { host: OTHER_SITE });
    const started = page.waitForResponse((response) => response.status() === 201);
    await page.goto(`${site}/fetch.html`);
    const { thing } = await playToTheEnd(page, page, await (await started).json());
    await page.getByText(`I knew it was ${thing.text}!`).waitFor();
    await screenshot(page, "fetched");

    const picture = `data:image/png;base64,${png(3, 2, [9, 9, 9]).toString("base64")}`;
    const edits = [{ edit: "add_photo", file: "zed.png", picture }];
    const { things } = await asOwner("decks/faces/edits", { edits });
    const seen = await page.evaluate(
      async ([api, id]) => {
        const headers = { "Content-Type": "application/json", "Idempotency-Key": "once" };
        const start = () =>
          fetch(`${api}/games`, { method: "POST", headers, body: '{"game": "tree"}' });
        const [first, again] = [await start(), await start()];
        const image = Object.assign(new Image(), { src: `${api}/pictures/${id}` });
        await image.decode();
        return {
          isOneGame: first.headers.get("Location").endsWith((await again.json()).id),
          problem: (await (await fetch(`${api}/games/0`, { headers })).json()).status,
          widths: [
            image.width,
            (await createImageBitmap(await (await fetch(image.src)).blob())).width,
          ],
        };
      },
      [`${server.address}/api/v1`, things.find((each) => each.picture).picture],
    );
    assert.deepEqual(seen, { isOneGame: true, problem: 404, widths: [3, 3] });
  });

  test("can do neither unless the server names it", async (context) => {
    const { page, site } = await embed(context, { host: OTHER_SITE, isNamed: false });
    await page.goto(`${site}/fetch.html`);
    await page.getByText("Failed to fetch").waitFor();
    await Promise.all([
      page.waitForEvent("console", (line) => line.text().includes("frame-ancestors 'none'")),
      page.goto(`${site}/frame.html`),
    ]);
  });
});
