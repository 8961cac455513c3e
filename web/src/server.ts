// Addresses are relative, so the app also works under a proxy's prefix.
import { fetchFromServer } from "./frame-fetch";
import type { Host } from "./host";
import { checked } from "./refusal";

const PATIENCE_MS = 10_000;

/** With the version that the script has in its address, so that the two are cached alike. */
function screensAddress(code: string): string {
  const script = document.querySelector("script[src]") as HTMLScriptElement;
  return `app/screens-${code}.json${new URL(script.src).search}`;
}

export const host: Host = {
  request: (path, init) => fetchFromServer(`api/v1/${path}`, init),
  fetchScreens: async (code) =>
    (
      await checked(await fetch(screensAddress(code), { signal: AbortSignal.timeout(PATIENCE_MS) }))
    ).json(),
  blankGame: async () => (await checked(await fetch("hunch.html"))).text(),
};
