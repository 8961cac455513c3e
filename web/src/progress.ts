// How far the server has got with the requests that are slow. Each is known by its Idempotency-Key.
import { host } from "#host";
import { changeSignal } from "./changes";
import type { Progress } from "./views";
import { inPlayersLanguage } from "./words";

export const SLOW_MS = 600;
const POLL_PAUSE_MS = 400;
const POLL_PATIENCE_MS = 10_000;

type Watched = {
  key: string;
  isRead: boolean;
  /** False once no screen waits for its reply. */
  isWanted: () => boolean;
  /** Called whenever the server says that it has the request in hand. */
  onAlive: () => void;
  progress?: Progress;
};

const changes = changeSignal();
const slow = new Set<Watched>();
let isPolling = false;

/** A failure here says nothing about the request itself, which has its own time limit. */
async function poll(request: Watched): Promise<void> {
  try {
    const response = await host.request(inPlayersLanguage(`progress/${request.key}`), {
      signal: AbortSignal.timeout(POLL_PATIENCE_MS),
    });
    const reply = await response.json();
    if (!response.ok || !slow.has(request)) return;
    request.progress = reply;
    request.onAlive();
  } catch {
    return;
  }
}

/** They take turns, so that many slow requests spend no more of a player's rate limit than one. */
async function pollInTurn(): Promise<void> {
  if (isPolling) return;
  isPolling = true;
  while (slow.size > 0) {
    for (const request of [...slow]) {
      if (!slow.has(request)) continue;
      await poll(request);
      changes.tell();
      await new Promise((resume) => setTimeout(resume, POLL_PAUSE_MS));
    }
  }
  isPolling = false;
}

/** Follows a request from the moment that it is slow, until the function that this gives is called. */
export function watchProgress(request: Watched): () => void {
  const timer = setTimeout(() => {
    slow.add(request);
    changes.tell();
    pollInTurn();
  }, SLOW_MS);
  return () => {
    clearTimeout(timer);
    if (slow.delete(request)) changes.tell();
  };
}

/** The oldest slow request that has a task, since the others may be waiting for it, or else the oldest. */
export function useSlowRequest(): Pick<Watched, "isRead" | "progress"> | undefined {
  changes.useChanges();
  const wanted = [...slow].filter(({ isWanted }) => isWanted());
  return wanted.find(({ progress }) => progress?.task) ?? wanted[0];
}
