// A friend's moves as they are made. The server holds each request until there is news.
import { useEffect, useState } from "preact/hooks";
import { call, Refusal } from "./api";
import { pause } from "./connection";
import type { View } from "./views";

const PAUSE_MS = 1500;

/** Shows each later view of a game. True while the server cannot be reached. */
export function useNews(view: View | undefined, show: (view: View) => void): boolean {
  const [isCutOff, setCutOff] = useState(false);
  const id = view?.id;

  useEffect(() => {
    if (!id) return;
    let isWanted = true;
    let asking = new AbortController();
    // No game is at revision 0, so asking after it is answered at once.
    let revision = 0;
    const follow = async () => {
      while (isWanted) {
        asking = new AbortController();
        try {
          const path = `games/${id}?after=${revision}`;
          const next = await call<View | undefined>("GET", path, undefined, {
            deadline: asking,
            isHeld: true,
          });
          revision = next?.revision ?? revision;
          if (next) show(next);
          setCutOff(false);
        } catch (failure) {
          if (failure instanceof Refusal && failure.status === 404) return;
          revision = 0;
          if (asking.signal.aborted) continue;
          setCutOff(true);
          await pause(PAUSE_MS);
        }
      }
    };
    // A phone that slept, or changed its network, may hold a connection that is dead.
    const askAfresh = () => document.hidden || asking.abort();
    document.addEventListener("visibilitychange", askAfresh);
    addEventListener("online", askAfresh);
    follow();
    return () => {
      isWanted = false;
      asking.abort();
      document.removeEventListener("visibilitychange", askAfresh);
      removeEventListener("online", askAfresh);
    };
  }, [id, show]);
  return isCutOff;
}
