// A deck's twins and weak questions. They can take the server seconds, so they come apart from its pages.
import { useEffect, useRef, useState } from "preact/hooks";
import { deckPath } from "../api";
import { readIfWanted } from "../fetched";
import type { DeckPage, Findings } from "../views";

const SETTLING_MS = 400;
const MOST_THINGS = 10_000;
const MOST_CELLS = 7_000_000;

/** A smaller deck's findings follow every edit. A larger one's wait until the owner asks. */
const areFindingsQuick = ({ page: { things, questions } }: DeckPage): boolean =>
  things.total <= MOST_THINGS && things.total * questions.total <= MOST_CELLS;

export type Checking = {
  findings?: Findings;
  /** Present while a large deck has no findings. */
  offer?: { isBusy: boolean; accept: () => void };
};

/** Each request waits for the one before, even if that was for a screen that has been left. */
let lastRequest = Promise.resolve();

/** `version` changes with the deck, and is undefined while it is changing. */
export function useFindings(name: string, deck?: DeckPage, version?: number): Checking {
  const [found, setFound] = useState<{ findings: Findings; version: number }>();
  const [isAsked, setAsked] = useState(false);
  const isQuick = deck !== undefined && areFindingsQuick(deck);
  const askedVersion = useRef<number>();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  useEffect(() => {
    if (version === undefined || !(isAsked || (isQuick && version !== askedVersion.current)))
      return;
    let isCurrent = true;
    const read = async () => {
      if (!isCurrent) return;
      askedVersion.current = version;
      await readIfWanted<Findings>(
        `${deckPath(name)}/findings`,
        () => isOpen.current,
        (findings) => setFound({ findings, version }),
      );
      if (isCurrent) setAsked(false);
    };
    const enqueue = () => {
      lastRequest = lastRequest.then(read);
    };
    const timer = setTimeout(enqueue, version === 0 ? 0 : SETTLING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [name, version, isQuick, isAsked]);
  // Old findings may stay only if new ones are sure to follow.
  if (isQuick || (found && found.version === version)) return { findings: found?.findings };
  return { offer: { isBusy: isAsked, accept: () => setAsked(true) } };
}
