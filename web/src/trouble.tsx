// One banner for whatever is amiss: a refusal, a lost connection, or just a slow one.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { complain, retryNow, useConnection } from "./connection";
import { useOutbox } from "./outbox";
import { words } from "./words";

const SLOW_MS = 600;

export function Trouble(): JSX.Element {
  const { isLost, complaint } = useConnection();
  const { oldest, isFragile } = useOutbox();
  const [slow, setSlow] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(oldest), SLOW_MS);
    return () => clearTimeout(timer);
  }, [oldest]);
  const lost = isFragile ? words.keepOpen : words.offline;
  return (
    <>
      <div role="alert">
        {(complaint || isLost) && (
          <div class="banner">
            <p>{complaint ?? lost}</p>
            <button type="button" onClick={complaint ? () => complain(undefined) : retryNow}>
              {complaint ? words.close : words.retry}
            </button>
          </div>
        )}
      </div>
      <div role="status">
        {oldest && oldest === slow && !complaint && !isLost && (
          <p class="banner">{words.sending}</p>
        )}
      </div>
    </>
  );
}
