// How safe the data is, and whether a newer version waits.
import { changeSignal } from "../changes";
import type { Device } from "../host";

type State = ReturnType<Device["useState"]>;

const changes = changeSignal();
let state: State = { keeping: "kept", isPersistent: false, hasUpdate: false };

export function note(news: Partial<State>): void {
  if (Object.entries(news).every(([name, value]) => state[name as keyof State] === value)) return;
  state = { ...state, ...news };
  changes.tell();
}

export const hasStorage = (): boolean => state.keeping !== "no-storage";

export function useState(): State {
  changes.useChanges();
  return state;
}

/** Only a secure page has `navigator.storage`, and a sandboxed one may not use it. */
async function notePersistence(way: "persist" | "persisted"): Promise<void> {
  note({ isPersistent: (await navigator.storage?.[way]().catch(() => false)) ?? false });
}

export const askToKeep = (): Promise<void> => notePersistence("persist");
notePersistence("persisted");

/** Without a service worker, as in some private windows, the site still plays while it is online. */
export async function playOffline(): Promise<void> {
  try {
    const { serviceWorker } = navigator;
    let wasServed = serviceWorker.controller !== null;
    serviceWorker.addEventListener("controllerchange", () => {
      note({ hasUpdate: wasServed });
      wasServed = true;
    });
    const registration = await serviceWorker.register("offline.js");
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => registration.update().catch(() => {}));
  } catch {
    return;
  }
}
