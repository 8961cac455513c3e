// A game on the server. A move names the revision that it answers, so sending it twice is harmless,
// and it is kept in the browser until the server has it, so not even a reload loses it.
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { call, orRefusal, Refusal } from "./api";
import { wantsChildrensGames } from "./children";
import { recall, remember } from "./memory";
import { useNews } from "./news";
import { useAttempt } from "./trouble";
import type { Move, View } from "./views";

export type Send = (move: Move) => void;
export type Playing<Kind> = { view: Kind; send: Send };

export type Options = { game: string; deck?: string; [option: string]: unknown };

/** Keeps the key of a hidden deck, for every game that is started on it. */
export const rememberKey = (deck: string, key: string): void => remember(`key.${deck}`, key);
export const recallKey = (deck?: string): string | undefined => recall(`key.${deck}`);

export async function createGame(options: Options): Promise<View> {
  return call<View>("POST", "games", {
    ...options,
    key: recallKey(options.deck),
    children: wantsChildrensGames(),
  });
}

export const gameAddress = (view: View): string => `#${view.id}`;

export function useStart(): (options: Options) => void {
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

type Followed = { view?: View; send: Send; refusal?: Refusal; isCutOff: boolean };

export function useGame(id: string): Followed {
  const attempt = useAttempt();
  // A move's reply and a friend's news may overtake each other.
  const [view, show] = useReducer(
    (shown: View | undefined, next: View) =>
      shown && shown.revision > next.revision ? shown : next,
    undefined,
  );
  const [refusal, setRefusal] = useState<Refusal>();
  const isCutOff = useNews(view?.game === "friends" ? view : undefined, show);
  const underWay = useRef<Promise<unknown>>();

  useEffect(() => {
    attempt(async () => {
      const found = await orRefusal(call<View>("GET", `games/${id}`));
      if (found instanceof Refusal) return setRefusal(found);
      show(found);
      const unsent = recall(`move.${id}`);
      if (unsent) show(await deliver(id, JSON.parse(unsent)));
    });
  }, [attempt, id]);

  // A move that names its round answers no one view, so it queues where another would be dropped.
  const send: Send = async (move) => {
    const earlier = underWay.current;
    if (!view || (earlier && !move.round)) return;
    const whole = move.round ? move : { ...move, revision: view.revision };
    const make = () => attempt(async () => show(await deliver(id, whole)));
    const own = earlier ? earlier.then(make) : make();
    underWay.current = own;
    await own;
    if (underWay.current === own) underWay.current = undefined;
  };
  return { view, send, refusal, isCutOff };
}
