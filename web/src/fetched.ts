// What a screen reads from the server. The last reply stays until the next is in.
import { useEffect, useState } from "preact/hooks";
import { call, orRefusal, Refusal } from "./api";
import { attempt, complain } from "./connection";
import { useLanguage } from "./language";

const outcomeIfWanted = <Reply>(
  path: string,
  isWanted: () => boolean,
  take: (outcome: Reply | Refusal) => void,
): Promise<void> =>
  attempt(async () => {
    if (!isWanted()) return;
    const outcome = await orRefusal(call<Reply>("GET", path, undefined, { isWanted }));
    if (isWanted()) take(outcome);
  });

/** Shows the reply, or puts the refusal in the banner, unless it is no longer wanted when it comes. */
export const readIfWanted = <Reply>(
  path: string,
  isWanted: () => boolean,
  show: (reply: Reply) => void,
): Promise<void> =>
  outcomeIfWanted<Reply>(path, isWanted, (outcome) =>
    outcome instanceof Refusal ? complain(outcome.message) : show(outcome),
  );

function useRead<Reply>(
  read: (path: string, isWanted: () => boolean, show: (reply: Reply) => void) => unknown,
  path: string | undefined,
  version: unknown,
): { reply: Reply; path: string } | undefined {
  const [latest, setLatest] = useState<{ reply: Reply; path: string }>();
  const language = useLanguage();
  useEffect(() => {
    if (path === undefined || version === undefined) return;
    let isWanted = true;
    read(
      path,
      () => isWanted,
      (reply) => setLatest({ reply, path }),
    );
    return () => {
      isWanted = false;
    };
  }, [read, path, version, language]);
  return latest;
}

/** Fetches a path whenever it, `version` or the language changes. A refusal goes to the banner. */
export const useFetched = <Reply>(path?: string, version: unknown = 0): Reply | undefined =>
  useRead<Reply>(readIfWanted, path, version)?.reply;

/** The same, and whether the reply is to this path rather than to the one before. */
export function useFetchedAnew<Reply>(
  path: string,
  version: unknown,
): [Reply | undefined, boolean] {
  const latest = useRead<Reply>(readIfWanted, path, version);
  return [latest?.reply, latest?.path === path];
}

/** The same, for a screen that shows the refusal itself. */
export const useOutcome = <Reply>(
  path: string,
  version: unknown = 0,
): Reply | Refusal | undefined =>
  useRead<Reply | Refusal>(outcomeIfWanted<Reply>, path, version)?.reply;
