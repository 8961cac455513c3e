// Adds the npm package and a browser's data to the release that pin_release.py has just written.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { api, teach } from "./device.js";
import { installPackage } from "./installed.js";
import { contentsOf, offeredBy, RELEASES } from "./promises.js";
import { readStorage } from "./storage.js";
import { png } from "./support.js";
import { PROJECTOR, visitSite, withBrowser } from "./visit.js";

const PETS =
  "name,Does it fly?,Does it purr?,Does it swim?\nbúho,yes,no,no\ncat,no,yes,no\nnewt,no,no,yes\nemu,no,no,no\n";

const program = join(process.env.HUNCH_BUILD, "hunch");
const [, version] = execFileSync(program, ["--version"], { encoding: "utf8" }).split(/\s/);
const pin = (name, contents) =>
  writeFileSync(join(RELEASES, version, name), contents, { flag: "wx" });

describe(`pinning ${version}`, () => {
  withBrowser();

  test("the package", async (context) => {
    const user = await installPackage();
    context.after(user.remove);
    pin("package.txt", `${(await offeredBy(user)).join("\n")}\n`);
  });

  test("a browser's data", async (context) => {
    const visitor = await visitSite(context, PROJECTOR);
    const { page } = visitor;
    await teach(visitor, "zorblax");
    await api(visitor, "decks", { name: "pets", text: PETS });
    const picture = `data:image/png;base64,${png(8, 8, [200, 0, 0]).toString("base64")}`;
    await api(visitor, "decks/pets/edits", {
      edits: [{ edit: "add_photo", file: "cat.png", picture }],
    });
    const { id } = await api(visitor, "games", { game: "guess", deck: "pets" });
    await api(visitor, `games/${id}/moves`, { move: "answer", answer: "probably_not" });
    await page.getByRole("switch", { name: "Read aloud" }).click();

    const input = JSON.stringify({
      pinnedAt: Date.now(),
      storage: await page.evaluate(readStorage),
      contents: await contentsOf(visitor, id),
    });
    pin("browser.json.xz", execFileSync("xz", ["-9"], { input, maxBuffer: 1 << 26 }));
  });
});
