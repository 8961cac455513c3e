// Calls to the API.
import { host } from "#host";
import { watchProgress } from "./progress";
import { checked, Refusal } from "./refusal";

export { type Choice, Refusal } from "./refusal";

import { inPlayersLanguage } from "./words";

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
  let timer: ReturnType<typeof setTimeout> | undefined;
  const renewDeadline = () => {
    clearTimeout(timer);
    timer = setTimeout(() => deadline.abort(), PATIENCE_MS + size / SLOWEST_BYTES_A_MS);
  };
  renewDeadline();
  const stopWatching = isHeld
    ? undefined
    : watchProgress({ key, isRead: method === "GET", isWanted, onAlive: renewDeadline });
  try {
    const response = await host.request(inPlayersLanguage(path), {
      method,
      body: sent,
      headers: isHeld ? {} : { "Idempotency-Key": key },
      signal: deadline.signal,
    });
    // A server may recover, but a device would fail in the same way again.
    if (response.status >= 500 && !host.device) throw new Error(response.statusText);
    await checked(response);
    return response.status === 204 ? (undefined as Reply) : await response.json();
  } finally {
    stopWatching?.();
    clearTimeout(timer);
  }
}

/** For a reply that is a file. */
export const fetchFile = async (path: string): Promise<Response> =>
  checked(await host.request(inPlayersLanguage(path)));

/** For a refusal that is shown in the place of what was asked for. */
export const orRefusal = <Reply>(reply: Promise<Reply>): Promise<Reply | Refusal> =>
  reply.catch((failure) => (failure instanceof Refusal ? failure : Promise.reject(failure)));

export const unrefused = <Reply>(outcome: Reply | Refusal | undefined): Reply | undefined =>
  outcome instanceof Refusal ? undefined : outcome;

export const treePath = (name: string): string => `trees/${encodeURIComponent(name)}`;
export const deckPath = (name: string): string => `decks/${encodeURIComponent(name)}`;
