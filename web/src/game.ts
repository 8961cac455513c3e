// A game on the server. A move names the revision that it answers, so sending it twice is harmless,
// and it is kept in the browser until the server has it, so not even a reload loses it.
import { useEffect, useRef, useState } from "preact/hooks";
import { call, Refusal } from "./api";
import { recall, remember } from "./memory";
import { useAttempt } from "./trouble";
import type { Move, View } from "./views";

export type Send = (move: Move) => void;
export type Playing<Kind> = { view: Kind; send: Send };

export async function createGame(options: object): Promise<View> {
  return call<View>("POST", "games", options);
}

export const gameAddress = (view: View): string => `#${view.id}`;

export type Start = (options: object) => void;

export function useStart(): Start {
  const attempt = useAttempt();
  return (options) => attempt(async () => location.assign(gameAddress(await createGame(options))));
}

async function deliver(id: string, move: Move): Promise<View> {
  const key = `move.${id}`;
  remember(key, JSON.stringify(move));
  try {
    const view = await call<View>("POST", `games/${id}/moves`, move);
    remember(key, undefined);
    return view;
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    remember(key, undefined);
    // A conflict over the revision means that the move, or another tab's, has already been made.
    const view = failure.status === 409 ? await call<View>("GET", `games/${id}`) : undefined;
    if (view && view.revision !== move.revision) return view;
    throw failure;
  }
}

export function useGame(id: string): { view?: View; send: Send; isSettled: boolean } {
  const attempt = useAttempt();
  const [view, setView] = useState<View>();
  const [isSettled, setSettled] = useState(false);
  const isBusy = useRef(false);

  useEffect(() => {
    attempt(async () => {
      setView(await call<View>("GET", `games/${id}`));
      const unsent = recall(`move.${id}`);
      if (unsent) setView(await deliver(id, JSON.parse(unsent)));
    }).then(() => setSettled(true));
  }, [attempt, id]);

  const send: Send = async (move) => {
    if (isBusy.current || !view) return;
    isBusy.current = true;
    await attempt(async () => setView(await deliver(id, { ...move, revision: view.revision })));
    isBusy.current = false;
  };
  return { view, send, isSettled };
}
