// One banner for whatever is amiss: a refusal, a lost connection, or just a slow one.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { complain, retryNow, useConnection } from "./connection";
import { useOutbox } from "./outbox";
import { SLOW_MS, useSlowRequest } from "./progress";
import { words } from "./words";

type Props = {
  /** Only the owner is told the server's tasks by name. */
  namesTasks: boolean;
};

export function Trouble({ namesTasks }: Props): JSX.Element {
  const { isLost, complaint } = useConnection();
  const { oldest, isFragile } = useOutbox();
  const request = useSlowRequest();
  // A letter is also slow while it waits between two tries.
  const [slow, setSlow] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSlow(oldest), SLOW_MS);
    return () => clearTimeout(timer);
  }, [oldest]);
  const lost = isFragile ? words.keepOpen : words.offline;
  const isSlow = request || (oldest && oldest === slow);
  const { task = "", done = 0, total = 0 } = request?.progress ?? {};
  const doing = (namesTasks && task) || (request?.isRead ? words.loading : words.sending);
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
        {isSlow && !complaint && !isLost && (
          <p class="banner">
            <span>{doing}</span>
            <progress aria-label={doing} max={total || 1} value={total ? done : undefined} />
          </p>
        )}
      </div>
    </>
  );
}
