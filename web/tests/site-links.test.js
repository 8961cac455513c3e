// A deck in a link, with no server anywhere: the static site, and the one file.
import assert from "node:assert/strict";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { classBoard, playWithCode, scan } from "./classroom.js";
import { SITE } from "./static.js";
import { startServer } from "./support.js";
import { PHONE, PROJECTOR, speaking, visitSite, withBrowser } from "./visit.js";

async function addBoard({ server, see }, name, deck) {
  await see("things ·");
  const body = JSON.stringify({ name, text: JSON.stringify(deck) });
  const response = await fetch(`${server.address}/api/v1/decks`, { method: "POST", body });
  assert.equal(response.status, 201);
}

describe("a deck in a link, with no server", () => {
  withBrowser();

  test("a teacher shows a code, and two fresh browsers open it and play", async (context) => {
    const teacher = await visitSite(context, PROJECTOR);
    const { site, page } = teacher;
    await addBoard(teacher, "4B", classBoard());
    await page.goto(`${site}/#share/faces`);
    assert.equal(await scan(teacher), `${site}/#play/faces`);
    await page.goto(`${site}/#share/4B`);
    await teacher.see("The whole deck is in this link.");
    const link = await scan(teacher);
    await teacher.inspect("site-share");
    assert.equal(await page.getByText(/^(Hide|Put the deck|Address of)/).count(), 0);

    const pupils = [];
    for (const device of [PROJECTOR, PHONE]) {
      const pupil = await visitSite(context, speaking("es", device), { site, link });
      await pupil.button(/^Juega con alguien/).click();
      await pupil.see("hace falta un servidor");
      assert.equal(await pupil.page.locator(".option").count(), 1);
      await pupil.inspect("site-friend");
      pupils.push(pupil);
    }
    await playWithCode(...pupils);
  });

  test("the one file asks where its links should lead", async (context) => {
    const site = pathToFileURL(join(SITE, "hunch.html")).href;
    const owner = await visitSite(context, PROJECTOR, { site, link: `${site}#share/faces` });
    await owner.see("has to lead to a static Hunch site");
    await owner.page.getByLabel("Address of a static Hunch site").fill("example.org/hunch/");
    await owner.button("Use it").click();
    assert.equal(await scan(owner), "https://example.org/hunch/#play/faces");
  });

  test("a code deals the same here as in the native program", async (context) => {
    const device = await visitSite(context, PHONE);
    const server = await startServer();
    context.after(server.stop);
    await device.see("things ·");
    const deal = async ({ address }, options) => {
      const post = async (path, body) => {
        const init = { method: "POST", body: JSON.stringify(body) };
        return (await fetch(`${address}/api/v1/${path}`, init)).json();
      };
      const { id } = await post("games", { game: "code", side: "moon", ...options });
      const { faces, questions, signs, you } = await post(`games/${id}/moves`, { move: "start" });
      assert.equal(faces.length, 24);
      return { faces, questions, signs, you };
    };
    for (const deck of ["faces", "animals", "things"])
      for (const code of ["4711", "Große École"])
        assert.deepEqual(
          await deal(device.server, { deck, code }),
          await deal(server, { deck, code }),
        );
  });
});
