// A player in Firefox or WebKit, with real clicks and keys.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "./webdriver.js";

/** Longer than a double tap. */
const THINKING_MS = 400;

export function player(send, server, engine) {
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
