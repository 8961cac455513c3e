// What only the static site has: installing, playing offline, updating, and keeping data in a browser.
import assert from "node:assert/strict";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync, gzipSync } from "node:zlib";
import {
  api,
  copyOfSite,
  download,
  goHome,
  knows,
  nextVersion,
  scratchFolder,
  startBrowser,
  takeUpdate,
  teach,
} from "./device.js";
import { hostFolder, listen, SITE } from "./static.js";
import { bePatient, scratchProgram } from "./support.js";
import { HOST, newPage, PHONE, PROJECTOR, visitSite, withBrowser } from "./visit.js";
import { eventually } from "./webdriver.js";

const MIB = 1 << 20;

/** On loopback a page is a secure context, as it is over https. */
async function arriveSecurely(context) {
  const [host, profile] = [await hostFolder(), scratchFolder()];
  context.after(host.stop);
  const start = (prepare) => startBrowser(context, profile, `${host.address}/`, prepare);
  return { host, start };
}

const untilOfflineReady = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

async function restore({ page, button }, file) {
  await page.getByLabel("Restore a backup").setInputFiles(file);
  await button("Replace").click();
}

describe("the static site", () => {
  withBrowser();

  test("is small, installs, and plays offline after a restart with what it learned", async (context) => {
    const { host, start } = await arriveSecurely(context);
    const first = await start();
    await teach(first, "zorblax");
    await untilOfflineReady(first.page);
    const packed = host.sent.map(({ name, bytes }) => ({ name, size: gzipSync(bytes).length }));
    const modules = packed.filter(({ name }) => name === "hunch.wasm");
    assert.equal(modules.length, 1);
    assert.ok(modules[0].size <= 2 * MIB);
    assert.ok(packed.reduce((sum, { size }) => sum + size, 0) <= 4 * MIB);
    const tools = await first.page.context().newCDPSession(first.page);
    assert.deepEqual((await tools.send("Page.getInstallabilityErrors")).installabilityErrors, []);
    await first.quit();

    host.stop();
    const later = await start();
    assert.equal((await teach(later, "zorblax")).new, false);
    await later.press(/^Guess Who Find/);
    await later.press("Surprise me");
    await goHome(later);
    await later.page.getByText("Licences").click();
    await later.see("GNU LESSER GENERAL PUBLIC LICENSE");
  });

  test("takes an update only once it is whole, and loses nothing", async (context) => {
    const { host, start } = await arriveSecurely(context);
    const visitor = await start();
    const { page, button, press, see } = visitor;
    await teach(visitor, "zorblax");
    await untilOfflineReady(page);
    await press("Start guessing");
    await press("No");
    host.folder = nextVersion({ isWhole: false });
    assert.equal(await takeUpdate(page), "redundant");
    host.folder = nextVersion({ isWhole: true });
    assert.equal(await takeUpdate(page), "activated");
    await see("A new version of Hunch is ready");
    host.stop();
    await Promise.all([page.waitForEvent("load"), button("Reload").click()]);
    await see("Turn 2 of 20");
    assert.equal(await page.title(), "Next Hunch");
    assert.ok(await knows(visitor, "zorblax"));
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  });

  test("keeps what each of two tabs does, even at the same moment", async (context) => {
    const one = await (await arriveSecurely(context)).start();
    const other = await one.openTab();
    await teach(other, "zorblax");
    await one.page.bringToFront();
    assert.equal((await teach(one, "zorblax")).new, false);
    const names = Array.from({ length: 10 }, (_, number) => `deck ${number}`);
    await Promise.all(names.map((name, place) => api(place % 2 ? one : other, "decks", { name })));
    for (const tab of [one, other]) {
      const { decks } = await api(tab, "decks");
      assert.deepEqual(
        decks.flatMap(({ name, built_in }) => (built_in ? [] : name)),
        names,
      );
    }
  });

  test("says when storage is full, plays on, and saves once there is room", async (context) => {
    const { host, start } = await arriveSecurely(context);
    const { origin } = new URL(host.address);
    let allow;
    const visitor = await start(async (page) => {
      const tools = await page.context().newCDPSession(page);
      allow = (quotaSize) => tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize });
      await allow(1);
    });
    const { page, see, inspect } = visitor;
    await teach(visitor, "zorblax");
    await see("storage is full");
    await inspect("full");
    await allow(undefined);
    await page.getByText("storage is full").waitFor({ state: "detached", timeout: 60_000 });
    await visitor.quit();
    assert.ok(await knows(await start(), "zorblax"));
  });

  test("says when the browser keeps nothing, and still plays and backs up", async (context) => {
    const host = await hostFolder(copyOfSite());
    context.after(host.stop);
    const worker = join(host.folder, "worker.js");
    const refusal =
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };";
    writeFileSync(worker, refusal + readFileSync(worker));
    const visitor = await visitSite(context, PHONE, { site: host.address });
    const { page } = visitor;
    await visitor.see("lets Hunch keep nothing");
    await teach(visitor, "zorblax");
    await visitor.inspect("unkept");
    const { path } = await download(page, () => page.locator(".notice a").click(), scratchFolder());
    visitor.server.run("db", "restore", path);
    assert.match(visitor.server.run("lesson", "list"), /zorblax/);
  });

  test("finds its data again after storage has failed at the start", async (context) => {
    const host = await hostFolder(copyOfSite());
    context.after(host.stop);
    const visitor = await visitSite(context, PHONE, {
      site: host.address.replace("127.0.0.1", HOST),
    });
    await teach(visitor, "zorblax");
    const worker = join(host.folder, "worker.js");
    const original = readFileSync(worker);
    const failAtFirst = async (times) => {
      const failing = `{
        let left = ${times};
        indexedDB.open = () => {
          if (--left === 0) delete indexedDB.open;
          throw new DOMException("", "UnknownError");
        };
      }`;
      writeFileSync(worker, failing + original);
      await visitor.page.reload();
    };
    await failAtFirst(1);
    assert.equal((await api(visitor, "lessons")).total, 1);
    await failAtFirst(3);
    await visitor.see("lets Hunch keep nothing");
    await eventually("the lesson", async () => (await api(visitor, "lessons")).total === 1);
  });

  test("keeps a waiting edit while its deck is out of reach", async (context) => {
    const host = await hostFolder(copyOfSite());
    context.after(host.stop);
    const site = host.address.replace("127.0.0.1", HOST);
    const visitor = await visitSite(context, PHONE, { site });
    const { page, button, see } = visitor;
    await api(visitor, "decks", { name: "own", text: "name,Big?\nox,yes\n" });
    await page.goto(`${site}/#deck/own`);
    await button("ox").click();
    await page.getByLabel("Description").fill("A long story");
    await page.evaluate(() => {
      Worker.prototype.postMessage = () => {};
    });
    await button("Save").click();

    const worker = join(host.folder, "worker.js");
    const original = readFileSync(worker);
    writeFileSync(worker, `indexedDB.open = () => { throw new Error(); };${original}`);
    await page.reload();
    await see("lets Hunch keep nothing");
    await page.waitForFunction(() => Object.values(localStorage).join().includes('"refusal"'));
    writeFileSync(worker, original);
    await page.reload();
    assert.equal(await page.getByLabel("Description").inputValue(), "A long story");
  });

  test("never saves a failure as a backup", async (context) => {
    const host = await hostFolder(copyOfSite());
    context.after(host.stop);
    const worker = join(host.folder, "worker.js");
    const trap = `{
      const { instantiate } = WebAssembly;
      const copyDatabase = () => { throw new WebAssembly.RuntimeError("unreachable") };
      WebAssembly.instantiate = async (...given) =>
        ({ exports: { ...(await instantiate(...given)).exports, copyDatabase } });
    }`;
    writeFileSync(worker, trap + readFileSync(worker));
    const visitor = await visitSite(context, PHONE, { site: host.address });
    const { page, server } = visitor;
    await teach(visitor, "zorblax");
    const save = () => page.getByText("Save a backup", { exact: true }).click();
    server.run("db", "restore", (await download(page, save, scratchFolder())).path);
    assert.match(server.run("lesson", "list"), /zorblax/);
  });

  test("saves a backup even when the module does not load", async (context) => {
    const host = await hostFolder(copyOfSite());
    context.after(host.stop);
    const visitor = await visitSite(context, PHONE, {
      site: host.address.replace("127.0.0.1", HOST),
    });
    const { page, server } = visitor;
    await teach(visitor, "zorblax");
    writeFileSync(join(host.folder, "hunch.wasm"), "cut short");
    await page.reload();
    const save = () => page.getByText("Save a backup", { exact: true }).click();
    server.run("db", "restore", (await download(page, save, scratchFolder())).path);
    assert.match(server.run("lesson", "list"), /zorblax/);
  });

  test("trades backups with the program, and refuses what is none", async (context) => {
    const visitor = await visitSite(context, PHONE);
    const { page, inspect } = visitor;
    const { run, folder, remove } = scratchProgram();
    context.after(remove);
    await teach(visitor, "zorblax");
    await page.getByText("stay in this browser").scrollIntoViewIfNeeded();
    await inspect("device");
    const saved = await download(
      page,
      () => page.getByText("Save a backup", { exact: true }).click(),
      folder,
    );
    assert.match(saved.name, /^hunch-\d{4}-\d\d-\d\d\.db$/);
    run("db", "restore", saved.path);
    run("db", "check");
    writeFileSync(join(folder, "pets.csv"), "name,Can it fly?\nowl,yes\ncat,no\n");
    run("deck", "import", join(folder, "pets.csv"));
    run("db", "backup", join(folder, "later.db"));

    await teach(visitor, "quibble");
    const whole = readFileSync(join(folder, "later.db"));
    for (const buffer of [Buffer.from("name,owl\n".repeat(50)), whole.subarray(0, 100_000)]) {
      await restore(visitor, { name: "bad.db", mimeType: "text/plain", buffer });
      await page
        .getByRole("alert")
        .getByText(/backup/)
        .waitFor();
      await page.getByRole("alert").getByRole("button").click();
    }
    assert.ok(await knows(visitor, "quibble"));

    await restore(visitor, join(folder, "later.db"));
    await page.getByRole("heading", { name: "pets" }).waitFor();
    await page.reload();
    assert.deepEqual(
      [await knows(visitor, "zorblax"), await knows(visitor, "quibble")],
      [true, false],
    );
  });

  test("leaves data that it cannot open as it is, and can replace it", async (context) => {
    const visitor = await visitSite(context, PROJECTOR);
    const { page, see, inspect } = visitor;
    await teach(visitor, "zorblax");
    const folder = scratchFolder();
    const save = () => page.getByText("Save a backup", { exact: true }).click();
    const { path } = await download(page, save, folder);
    await page.evaluate(async () => {
      const settled = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const [{ name }] = await indexedDB.databases();
      const store = (await settled(indexedDB.open(name)))
        .transaction("blocks", "readwrite")
        .objectStore("blocks");
      const SCHEMA_VERSION_AT = 62;
      await settled(
        store.put(
          (await settled(store.get(0))).fill(1, SCHEMA_VERSION_AT, SCHEMA_VERSION_AT + 1),
          0,
        ),
      );
      await new Promise((done) => store.transaction.addEventListener("complete", done));
    });
    await page.reload();
    await see("newer version of Hunch");
    await inspect("unopened");
    const asItIs = await download(page, save, scratchFolder());
    assert.ok(readFileSync(asItIs.path).includes("zorblax"));
    await restore(visitor, path);
    await see("things ·");
    assert.ok(await knows(visitor, "zorblax"));
  });

  test("reads a workbook, exports a table, and draws a QR code", async (context) => {
    const visitor = await visitSite(context, PROJECTOR);
    const { page, button, see, server } = visitor;
    const workbook = fileURLToPath(
      new URL("../../tests/program/fixtures/class.xlsx", import.meta.url),
    );
    await page.getByRole("link", { name: "Make your own deck" }).click();
    await page.locator(".drop input").setInputFiles(workbook);
    await see("What I understood");
    await button("Make the deck").click();
    const { name, path } = await download(
      page,
      () => page.getByText("Export the table").click(),
      scratchFolder(),
    );
    server.run("deck", "import", workbook);
    assert.equal(name, "class.csv");
    assert.equal(readFileSync(path, "utf8").trim(), server.run("deck", "export", "class"));
    await goHome(visitor);
    await page.getByLabel("Share: class").click();
    await page.waitForFunction(() => document.querySelector(".shared-link img")?.naturalWidth);
  });

  test("plays in a frame of another site's page", async (context) => {
    const host = await hostFolder();
    const example = readFileSync(
      new URL("../../examples/embed/frame.html", import.meta.url),
      "utf8",
    );
    const other = await listen((_, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(example.replace("http://127.0.0.1:8020", host.address));
    });
    const page = await newPage(PROJECTOR);
    context.after(() => [host.stop(), other.stop(), page.close()]);
    await page.addInitScript(bePatient);
    await page.goto(other.origin.replace("127.0.0.1", "localhost"));
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Start guessing" }).click();
    await frame.getByRole("button", { name: "No", exact: true }).click();
    await frame.getByText("Turn 2 of").waitFor();
    const pets = { format: "hunch-deck", version: 1, name: "pets", questions: [], things: [] };
    const link = `#deck1/${deflateSync(JSON.stringify(pets)).toString("base64url")}`;
    await frame.locator("body").evaluate((_, link) => location.assign(link), link);
    await frame.getByText("Open it in a tab of its own.").waitFor();
  });

  test("comes with the licences and the source that they name", () => {
    const licences = readFileSync(join(SITE, "licences.txt"), "utf8");
    const pinned = readFileSync(
      new URL("../../app/front/wasm/Libraries.cmake", import.meta.url),
      "utf8",
    );
    const libraries = [...pinned.matchAll(/([\w-]+)_[\w.+]+\.orig\.tar/g)].map(([, name]) => name);
    assert.ok(libraries.includes("libcsv"));
    for (const name of [...libraries, "wasi-libc", "preact"])
      assert.ok(licences.includes(`==== ${name}`), name);
    const archives = licences.split("====")[0].match(/[\w.+-]+\.tar\.\w+/g);
    assert.equal(archives.length, 1 + pinned.match(/ LGPL-/g).length);
    for (const name of archives) assert.ok(existsSync(join(SITE, "source", name)), name);
  });
});
