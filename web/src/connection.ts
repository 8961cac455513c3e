// Trying again until the server is reached, and the last refusal that no screen has shown.
import { Refusal } from "./api";
import { changeSignal } from "./changes";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 3000;

const changes = changeSignal();
const sleepers = new Set<() => void>();
let failing = 0;
let complaint: string | undefined;

export function retryNow(): void {
  for (const wake of sleepers) wake();
}
addEventListener("online", retryNow);
document.addEventListener("visibilitychange", retryNow);

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resume) => {
    const wake = () => {
      sleepers.delete(wake);
      resume();
    };
    sleepers.add(wake);
    setTimeout(wake, milliseconds);
  });

/** Runs a task until it succeeds or the server refuses it. */
export async function persist<Result>(task: () => Promise<Result>): Promise<Result | Refusal> {
  let failures = 0;
  try {
    for (;;) {
      try {
        return await task();
      } catch (failure) {
        if (failure instanceof Refusal) return failure;
      }
      if (failures === 0) failing++;
      changes.tell();
      await pause(Math.min(FIRST_PAUSE_MS * 2 ** failures++, LONGEST_PAUSE_MS));
    }
  } finally {
    if (failures > 0) {
      failing--;
      changes.tell();
      retryNow();
    }
  }
}

export function complain(message: string | undefined): void {
  complaint = message;
  changes.tell();
}

/** For what need not outlast the page. A refusal goes to the banner. */
export async function attempt(task: () => Promise<unknown>): Promise<void> {
  const outcome = await persist(task);
  if (outcome instanceof Refusal) complain(outcome.message);
}

export function useConnection(): { isLost: boolean; complaint?: string } {
  changes.useChanges();
  return { isLost: failing > 0, complaint };
}
