// One banner for whatever went wrong: a refusal to read, or a lost connection to retry.
import { createContext, type JSX } from "preact";
import { useCallback, useContext, useEffect, useState } from "preact/hooks";
import { Refusal } from "./api";
import { words } from "./words";

type Task = () => Promise<unknown>;
/** Runs a task, and keeps it for a retry if the connection fails. Resolves to false if refused.
 * A task in the background leaves an earlier refusal on the screen, as it may not have been read. */
type Attempt = (task: Task, how?: { inBackground: boolean }) => Promise<boolean>;

export const AttemptContext = createContext<Attempt>(() => Promise.resolve(false));
export const useAttempt = (): Attempt => useContext(AttemptContext);

export function useTrouble(screen: string): [Attempt, JSX.Element] {
  const [refusal, setRefusal] = useState<string>();
  const [waiting, setWaiting] = useState<(() => void)[]>([]);

  const attempt: Attempt = useCallback(async (task, how) => {
    if (!how?.inBackground) setRefusal(undefined);
    for (;;) {
      try {
        await task();
        return true;
      } catch (failure) {
        if (failure instanceof Refusal) {
          setRefusal(failure.message);
          return false;
        }
        await new Promise<void>((resume) => setWaiting((others) => [...others, resume]));
      }
    }
  }, []);

  const retry = useCallback(() => {
    setWaiting([]);
    for (const resume of waiting) resume();
  }, [waiting]);

  useEffect(() => {
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [retry]);

  useEffect(() => {
    if (screen !== undefined) setRefusal(undefined);
  }, [screen]);

  const isOffline = waiting.length > 0;
  const banner = (
    <div role="alert">
      {(isOffline || refusal) && (
        <div class="banner">
          <p>{isOffline ? words.offline : refusal}</p>
          <button type="button" onClick={isOffline ? retry : () => setRefusal(undefined)}>
            {isOffline ? words.retry : words.close}
          </button>
        </div>
      )}
    </div>
  );
  return [attempt, banner];
}
