// Addresses are relative, so the app also works under a proxy's prefix.
import { fetchFromServer } from "./frame-fetch";
import type { Host } from "./host";
import { checked } from "./refusal";

export const host: Host = {
  request: (path, init) => fetchFromServer(`api/v1/${path}`, init),
  blankGame: async () => (await checked(await fetch("hunch.html"))).text(),
};
