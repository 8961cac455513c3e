// The main games in the two other browser engines.
import assert from "node:assert/strict";
import { test } from "node:test";
import { player } from "./player.js";
import { startServer } from "./support.js";
import { eventually, firefox, webkit } from "./webdriver.js";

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
