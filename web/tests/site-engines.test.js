// The static site and the one file in the two other browser engines.
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { player } from "./player.js";
import { hostFolder, SITE } from "./static.js";
import { firefox, webkit } from "./webdriver.js";

for (const engine of [firefox, webkit]) {
  test(`a game is played and kept with no server in ${engine.name}`, async (context) => {
    const host = await hostFolder();
    context.after(host.stop);
    const send = await engine(context);
    const { click, type, see, photograph } = player(send, host, engine.name);

    for (const url of [`${host.address}/`, pathToFileURL(join(SITE, "hunch.html")).href]) {
      await send("Navigate", { url });
      await click("Start guessing");
      await see("Turn 1 of 20");
      await click("No", ".answers button");
      await see("Turn 2 of 20");
      await send("Refresh", {});
      await see("Turn 2 of 20");
      await photograph(`site-${url.slice(0, 4)}`);
      await click("Tell me what it is");
      await type("dog\uE007");
      await see("Play again");
    }
  });
}
