// Calls to the server. Addresses are relative, so the app also works under a proxy's prefix.
import { fetchFromServer } from "./frame-fetch";
import { watchProgress } from "./progress";

/** An option that would settle what was unclear in a file. */
export type Choice = { option: string; value: string; meaning: string };

/** The server answered, and said no. Any other failure may go away by trying again. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly choices: Choice[] = [],
  ) {
    super(`${detail.charAt(0).toUpperCase()}${detail.slice(1)}.`);
  }
}

// Longer than the server keeps a friend waiting for news.
const PATIENCE_MS = 35_000;
const SLOWEST_BYTES_A_MS = 100;

export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

type CallOptions = {
  deadline?: AbortController;
  key?: string;
  /** The server holds it on purpose, so it is never slow. */
  isHeld?: boolean;
  /** False once no screen waits for the reply. */
  isWanted?: () => boolean;
};

export async function call<Reply>(
  method: string,
  path: string,
  body?: object,
  {
    deadline = new AbortController(),
    key = newKey(),
    isHeld,
    isWanted = () => true,
  }: CallOptions = {},
): Promise<Reply> {
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const size = sent instanceof Blob ? sent.size : (sent?.length ?? 0);
  let timer: number | undefined;
  const renewDeadline = () => {
    clearTimeout(timer);
    timer = setTimeout(() => deadline.abort(), PATIENCE_MS + size / SLOWEST_BYTES_A_MS);
  };
  renewDeadline();
  const stopWatching = isHeld
    ? undefined
    : watchProgress({ key, isRead: method === "GET", isWanted, onAlive: renewDeadline });
  try {
    const response = await fetchFromServer(`api/v1/${path}`, {
      method,
      body: sent,
      headers: isHeld ? {} : { "Idempotency-Key": key },
      signal: deadline.signal,
    });
    if (response.status >= 500) throw new Error(response.statusText);
    const reply = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new Refusal(response.status, reply.detail, reply.choices);
    return reply;
  } finally {
    stopWatching?.();
    clearTimeout(timer);
  }
}

/** For a refusal that is shown in the place of what was asked for. */
export const orRefusal = <Reply>(reply: Promise<Reply>): Promise<Reply | Refusal> =>
  reply.catch((failure) => (failure instanceof Refusal ? failure : Promise.reject(failure)));

export const unrefused = <Reply>(outcome: Reply | Refusal | undefined): Reply | undefined =>
  outcome instanceof Refusal ? undefined : outcome;

export const treePath = (name: string): string => `trees/${encodeURIComponent(name)}`;
export const deckPath = (name: string): string => `decks/${encodeURIComponent(name)}`;
