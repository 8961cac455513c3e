// What a screen reads from the server. The last reply stays until the next is in.
import { useEffect, useState } from "preact/hooks";
import { call, orRefusal, type Refusal } from "./api";
import { attempt } from "./connection";

function useRead<Reply>(
  read: (path: string) => Promise<Reply>,
  path: string | undefined,
  version: unknown,
): Reply | undefined {
  const [reply, setReply] = useState<Reply>();
  useEffect(() => {
    if (path === undefined || version === undefined) return;
    let isWanted = true;
    const task = async () => {
      const fetched = isWanted ? await read(path) : undefined;
      if (isWanted) setReply(fetched);
    };
    attempt(task);
    return () => {
      isWanted = false;
    };
  }, [read, path, version]);
  return reply;
}

const get = <Reply>(path: string) => call<Reply>("GET", path);
const getOrRefusal = <Reply>(path: string) => orRefusal(get<Reply>(path));

/** Fetches a path whenever it or `version` changes. A refusal goes to the banner. */
export const useFetched = <Reply>(path?: string, version: unknown = 0): Reply | undefined =>
  useRead<Reply>(get, path, version);

/** The same, for a screen that shows the refusal itself. */
export const useOutcome = <Reply>(
  path: string,
  version: unknown = 0,
): Reply | Refusal | undefined => useRead<Reply | Refusal>(getOrRefusal, path, version);
