// The main games in the two other browser engines, with real clicks and keys.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { startServer } from "./support.js";
import { eventually, firefox, webkit } from "./webdriver.js";

/** Longer than a double tap. */
const THINKING_MS = 400;

function player(send, server, engine) {
  const run = (code, ...args) =>
    send("ExecuteScript", { script: `return (${code})(...arguments)`, args });
  const act = async (source) => {
    await sleep(THINKING_MS);
    await send("PerformActions", { actions: [source] });
  };
  const locate = (selector, words) => {
    const found = [...document.querySelectorAll(selector)].find((each) =>
      each.textContent.trim().startsWith(words),
    );
    found?.scrollIntoView({ block: "center" });
    const box = found?.getBoundingClientRect();
    return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  };
  const click = async (words, selector = "button, a, label") => {
    await eventually(words || selector, () => run(locate, selector, words));
    await sleep(THINKING_MS);
    const actions = [
      { type: "pointerMove", ...(await run(locate, selector, words)) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  };
  const view = async () =>
    (
      await fetch(`${server.address}/api/v1/games/${await run(() => location.hash.slice(1))}`)
    ).json();
  const text = () => run(() => document.body.textContent);
  return {
    run,
    click,
    view,
    open: (address = "") => send("Navigate", { url: `${server.address}/${address}` }),
    type: (text) =>
      act({
        type: "key",
        id: "keys",
        actions: [...text].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]),
      }),
    see: (words) =>
      eventually(words, () => run((words) => document.body.textContent.includes(words), words)),
    /** Makes a move, and gives the view that follows it, once the page has it too. */
    move: async (make) => {
      const { revision } = await eventually("a game", () => view().then((now) => now.id && now));
      let before;
      await eventually("a still screen", async () => {
        const earlier = await text();
        await sleep(THINKING_MS);
        before = await text();
        return before === earlier;
      });
      await make();
      await eventually("a new screen", async () => (await text()) !== before);
      return eventually("the move", () => view().then((now) => now.revision > revision && now));
    },
    photograph: async (screen) => {
      if (process.env.HUNCH_SCREENSHOTS)
        writeFileSync(
          join(process.env.HUNCH_SCREENSHOTS, `${screen}-${engine}.png`),
          await send("TakeScreenshot", { full: false }),
          "base64",
        );
    },
  };
}

/** Runs in the page: drops a photo of stripes one pixel wide, which a good shrinking turns into an even grey. */
function dropStripes() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 300 });
  const brush = canvas.getContext("2d");
  for (let x = 0; x < canvas.width; x++) {
    brush.fillStyle = x % 2 ? "#000" : "#fff";
    brush.fillRect(x, 0, 1, canvas.height);
  }
  canvas.toBlob((blob) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([blob], "Zebra.png", { type: "image/png" }));
    const picker = document.querySelector("[type=file]");
    picker.files = transfer.files;
    picker.dispatchEvent(new Event("change"));
  });
}

function measureGrain() {
  const photo = document.querySelector(".grid img");
  if (!photo?.naturalWidth) return undefined;
  const brush = Object.assign(document.createElement("canvas"), { width: 512 }).getContext("2d");
  brush.drawImage(photo, 0, 0);
  const reds = brush.getImageData(10, 10, 490, 1).data.filter((_, place) => place % 4 === 0);
  return { spread: Math.max(...reds) - Math.min(...reds) };
}

for (const engine of [firefox, webkit]) {
  test(`the games are played in ${engine.name}`, async (context) => {
    const server = await startServer();
    const send = await engine(context);
    context.after(() => server.stop());
    const { run, open, click, type, see, view, move, photograph } = player(
      send,
      server,
      engine.name,
    );

    await open();
    await click("Start guessing");
    await see("Turn 1 of 20");
    await move(() => type("n"));
    await move(() => click("Yes"));
    await send("Refresh", {});
    await see("Turn 3 of 20");
    await photograph("question");
    await click("Tell me what it is");
    await type("zorblax\uE007");
    await see("A little more about");

    await open();
    await click("The growing tree");
    await see("Think of an animal");
    for (const key of "nn") await move(() => type(key));
    await type("otter\uE004Does it swim?");
    await click("Yes");
    await click("Grow a branch");
    await see("A new branch for “otter”!");
    await photograph("tree");

    await open();
    await click("Guess Who");
    await click("Surprise me");
    await see("You are");
    const asked = await move(() => click("", ".questions button"));
    const own = asked.faces.find(({ name }) => name === asked.you);
    await move(() =>
      click(own.traits.includes(asked.question.number) ? "Yes" : "No", ".answers button"),
    );
    await photograph("duel");
    await click("", ".yours button:enabled");
    await click("Guess", "dialog button");
    await see("Your chance of winning");

    await open("#friend/faces");
    await click("Out loud");
    await see("Invite a friend");
    await fetch(`${server.address}/api/v1/invites/${(await view()).invite}`, { method: "POST" });
    await click("", ".yours button");
    await see("Who is it? 23 left");

    await open("#new");
    await see("Drop files here");
    await run(dropStripes);
    const { spread } = await eventually("the photo", () => run(measureGrain));
    assert.ok(spread < 30, `the stripes came out with shades ${spread} apart`);
  });
}
