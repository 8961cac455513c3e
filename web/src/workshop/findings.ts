// A deck's twins and weak questions. They can take the server seconds, so they come apart from its pages.
import { useEffect, useRef, useState } from "preact/hooks";
import { deckPath } from "../api";
import { readIfWanted } from "../fetched";
import type { DeckPage, Findings } from "../views";

const SETTLING_MS = 400;
const MOST_THINGS = 10_000;
const MOST_CELLS = 7_000_000;

/** Findings follow every edit, and a larger deck's can take the server minutes. */
export const areFindingsQuick = ({ page: { things, questions } }: DeckPage): boolean =>
  things.total <= MOST_THINGS && things.total * questions.total <= MOST_CELLS;

/** Each request waits for the one before, even if that was for a screen that has been left. */
let lastRequest = Promise.resolve();

/** `version` changes with the deck, and is undefined while it is changing. The last findings stay meanwhile. */
export function useFindings(name: string, version?: number): Findings | undefined {
  const [findings, setFindings] = useState<Findings>();
  const askedVersion = useRef<number>();
  const isOpen = useRef(true);
  useEffect(
    () => () => {
      isOpen.current = false;
    },
    [],
  );
  useEffect(() => {
    if (version === undefined || version === askedVersion.current) return;
    let isCurrent = true;
    const read = async () => {
      if (!isCurrent) return;
      askedVersion.current = version;
      await readIfWanted<Findings>(`${deckPath(name)}/findings`, () => isOpen.current, setFindings);
    };
    const enqueue = () => {
      lastRequest = lastRequest.then(read);
    };
    const timer = setTimeout(enqueue, version === 0 ? 0 : SETTLING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [name, version]);
  return findings;
}
