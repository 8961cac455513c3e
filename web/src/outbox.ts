// Everything that changes something on the server goes through here, as a letter. A letter stays in
// the browser's storage until the server has answered it, so neither a lost connection nor a reload
// loses it. Sending one twice is harmless: a move names its revision, and the server remembers the
// key of any other.
import { useLayoutEffect, useRef } from "preact/hooks";
import { host } from "#host";
import { call, newKey, Refusal } from "./api";
import { changeSignal } from "./changes";
import { complain, pause, persist } from "./connection";
import { keysStartingWith, recall, recallValue, remember, rememberValue } from "./memory";
import { screenHasChanged } from "./taps";

export type Letter<Body = object> = {
  /** What it changes, such as one game. The letters of a lane go one at a time, in order. */
  lane: string;
  method: string;
  path: string;
  body?: Body;
  /** The address to open afterwards, where {id} is the reply's, if the page is still at `from`. */
  leads?: { from: string; to: string };
  /** If it is refused, it stays until its screen has given it back to its author. */
  isPrecious?: boolean;
  key: string;
  at: number;
  refusal?: string;
};
type Reader = (letter: Letter, outcome: unknown) => void;

const [UNAUTHORIZED, NOT_FOUND, TOO_MANY_REQUESTS] = [401, 404, 429];
const PAUSE_WHEN_TOO_MANY_MS = 2000;
/** Nobody expects a game to start by itself when they come back the next day. */
const LONGEST_LEAD_MS = 10 * 60_000;

const changes = changeSignal();
const readers = new Map<string, Reader>();
const busyLanes = new Set<string>();
/** The keys of the letters that storage had no room for. */
const unstored = new Set<string>();
let onSignedOut: (() => void) | undefined;
let letters = keysStartingWith("letter.")
  .flatMap((key) => recallValue<Letter>(key) ?? [])
  .sort((a, b) => a.at - b.at);

addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

function keep(letter: Letter): void {
  if (letter.body instanceof Blob || !rememberValue(`letter.${letter.key}`, letter))
    unstored.add(letter.key);
  changes.tell();
}

export function discard(letter: Letter<unknown>): void {
  letters = letters.filter((each) => each !== letter);
  unstored.delete(letter.key);
  remember(`letter.${letter.key}`, undefined);
  changes.tell();
}

export const waitingIn = <Body>(lane: string): Letter<Body>[] =>
  letters.filter((each) => each.lane === lane && !each.refusal) as Letter<Body>[];

/** Another tab of this browser may have sent it meanwhile. */
const isStillWanted = (letter: Letter): boolean =>
  letters.includes(letter) &&
  (unstored.has(letter.key) || recall(`letter.${letter.key}`) !== undefined);

function settle(letter: Letter, outcome: unknown): void {
  const reader = readers.get(letter.lane);
  const isGoneAlready =
    outcome instanceof Refusal && outcome.status === NOT_FOUND && letter.method === "DELETE";
  const refusal = outcome instanceof Refusal && !isGoneAlready ? outcome : undefined;
  // What the letter changes may be missing only because the stored data could not be opened.
  const isForNothing = refusal?.status === NOT_FOUND && (host.device?.hasStorage() ?? true);
  if (refusal && letter.isPrecious && !isForNothing) {
    letter.refusal = refusal.message;
    keep(letter);
  } else {
    discard(letter);
  }
  screenHasChanged();
  if (reader) reader(letter, isGoneAlready ? undefined : outcome);
  else if (refusal) complain(refusal.message);
  const { leads, at } = letter;
  if (refusal || leads?.from !== location.hash || Date.now() - at > LONGEST_LEAD_MS) return;
  const address = leads.to.replace("{id}", (outcome as { id?: string })?.id ?? "");
  // A game is a step forward in the browser's history. Anything else has ended the page it came from.
  if (address === leads.to) location.replace(address);
  else location.assign(address);
}

async function drain(lane: string): Promise<void> {
  if (busyLanes.has(lane) || !onSignedOut) return;
  busyLanes.add(lane);
  for (let [letter] = waitingIn<object>(lane); letter; [letter] = waitingIn<object>(lane)) {
    const { method, path, body, key } = letter;
    const own = letter;
    const outcome = await persist(async () =>
      isStillWanted(own) ? call(method, path, body, { key }) : undefined,
    );
    const status = outcome instanceof Refusal ? outcome.status : 0;
    if (status === UNAUTHORIZED) {
      onSignedOut();
      break;
    }
    if (status === TOO_MANY_REQUESTS) await pause(PAUSE_WHEN_TOO_MANY_MS);
    else if (letters.includes(letter)) settle(letter, outcome);
  }
  busyLanes.delete(lane);
  changes.tell();
}

/** Call it once the server knows this browser, and again when that changes. The owner's letters wait for the owner. */
export function openOutbox(whenSignedOut: () => void): void {
  onSignedOut = whenSignedOut;
  for (const { lane } of letters) drain(lane);
}

export function post(draft: Omit<Letter, "key" | "at" | "leads">, leadsTo?: string): void {
  const letter: Letter = {
    ...draft,
    leads: leadsTo === undefined ? undefined : { from: location.hash, to: leadsTo },
    key: newKey(),
    at: Math.max(Date.now(), (letters[letters.length - 1]?.at ?? 0) + 1),
  };
  // Of those that lead away from a page, only the last choice counts, and only once.
  for (const rival of leadsTo === undefined ? [] : waitingIn<object>(draft.lane)) {
    if (!rival.leads) continue;
    if (
      rival.path === draft.path &&
      JSON.stringify(rival.body) === JSON.stringify(draft.body) &&
      rival.leads.from === location.hash
    )
      return;
    discard(rival);
  }
  letters = [...letters, letter];
  complain(undefined);
  keep(letter);
  drain(letter.lane);
}

/** A lane's letters, refused ones included. `onOutcome` gets each reply or refusal, and shows the latter. */
export function useLane<Body, Reply>(
  lane: string,
  onOutcome: (letter: Letter<Body>, outcome: Reply | Refusal | undefined) => void,
): Letter<Body>[] {
  const latest = useRef(onOutcome);
  latest.current = onOutcome;
  changes.useChanges();
  useLayoutEffect(() => {
    const reader: Reader = (letter, outcome) =>
      latest.current(letter as Letter<Body>, outcome as Reply);
    readers.set(lane, reader);
    return () => readers.get(lane) === reader && readers.delete(lane);
  }, [lane]);
  return letters.filter((each) => each.lane === lane) as Letter<Body>[];
}

/** The key of the oldest letter on its way, and whether closing the page would lose any. */
export function useOutbox(): { oldest?: string; isFragile: boolean } {
  changes.useChanges();
  return {
    oldest: letters.find((each) => !each.refusal && busyLanes.has(each.lane))?.key,
    isFragile: unstored.size > 0,
  };
}
