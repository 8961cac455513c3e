// Holds the npm package and the site to every release in tests/releases that had them.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { api, copyOfSite, knows } from "./device.js";
import { installPackage } from "./installed.js";
import { contentsOf, offeredBy, RELEASES } from "./promises.js";
import { hostFolder } from "./static.js";
import { writeStorage } from "./storage.js";
import { HOST, newPage, PROJECTOR, visitSite, withBrowser } from "./visit.js";

const releases = readdirSync(RELEASES).filter((name) =>
  existsSync(join(RELEASES, name, "package.txt")),
);
assert.ok(releases.length > 0);

/** A later version may add fields. */
function withoutAdditions(now, then) {
  if (!now || !then || typeof now !== "object" || typeof then !== "object") return now;
  if (Array.isArray(now)) return now.map((each, at) => withoutAdditions(each, then[at]));
  return Object.fromEntries(
    Object.keys(then).map((name) => [name, withoutAdditions(now[name], then[name])]),
  );
}

/** Games expire a week after their last move, so this site's engine has its clock set back. */
function siteAt(time) {
  const folder = copyOfSite();
  const worker = join(folder, "worker.js");
  const clock = `Date.now = () => ${time} + Math.round(performance.now());`;
  writeFileSync(worker, clock + readFileSync(worker, "utf8"));
  return folder;
}

describe("what was released", () => {
  withBrowser();

  for (const release of releases) {
    test(`the package offers all that ${release} did`, async (context) => {
      const user = await installPackage();
      context.after(user.remove);
      const offered = await offeredBy(user);
      const pinned = readFileSync(join(RELEASES, release, "package.txt"), "utf8").trim();
      assert.deepEqual(
        pinned.split("\n").filter((each) => !offered.includes(each)),
        [],
      );
    });

    test(`a browser's data from ${release} opens whole, and play goes on`, async (context) => {
      const packed = join(RELEASES, release, "browser.json.xz");
      const { pinnedAt, storage, contents } = JSON.parse(
        execFileSync("xz", ["-dc", packed], { maxBuffer: 1 << 28 }),
      );
      const host = await hostFolder(siteAt(pinnedAt));
      context.after(host.stop);
      const site = host.address.replace("127.0.0.1", HOST);
      const page = await newPage(PROJECTOR);
      await page.goto(`${site}/icon.svg`);
      await page.evaluate(writeStorage, storage);
      const visitor = await visitSite(context, PROJECTOR, { site, page });

      const { id } = contents.game;
      assert.deepEqual(withoutAdditions(await contentsOf(visitor, id), contents), contents);
      assert.ok(await knows(visitor, "zorblax"));
      assert.deepEqual((await api(visitor, `games/${id}/moves`, { move: "undo" })).answers, []);
      assert.ok(await page.getByRole("switch", { name: "Read aloud" }).isChecked());
    });
  }
});
