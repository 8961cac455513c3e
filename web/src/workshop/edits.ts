// A page of a deck on the server, shown with the edits that are still on their way to it.
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { deckPath, Refusal } from "../api";
import { complain } from "../connection";
import { readIfWanted } from "../fetched";
import { discard, post, useLane } from "../outbox";
import type { DeckPage, Edit } from "../views";
import { type Checking, useFindings } from "./findings";
import { foresee } from "./foresee";
import { type Paging, usePaging } from "./paging";

/** An edit that the server would not take. It is kept until its author has seen it again. */
export type Refused = { edit: Edit; why: string; dismiss: () => void };

export type Editing = Checking & {
  deck?: DeckPage;
  paging: Paging;
  /** What the server said of the last edits. */
  notes: string[];
  isSaving: boolean;
  refused?: Refused;
  edit: (...edits: Edit[]) => void;
};

export function useDeck(name: string, opening: string): Editing {
  const lane = deckPath(name);
  const paging = usePaging(opening);
  const { query, returnTo } = paging;
  const editPath = `${lane}/edits?${query}`;
  const [known, setKnown] = useState<DeckPage>();
  const [notes, setNotes] = useState<string[]>([]);
  const [version, setVersion] = useState(0);

  // A read counts only until the page is turned or an edit is answered.
  const latestRead = useRef<symbol>();
  const dropRead = useCallback(() => {
    latestRead.current = undefined;
  }, []);
  const read = useCallback(() => {
    const own = Symbol();
    latestRead.current = own;
    readIfWanted<DeckPage>(`${lane}?${query}`, () => latestRead.current === own, setKnown);
  }, [lane, query]);
  useLayoutEffect(() => {
    read();
    return dropRead;
  }, [read, dropRead]);

  const letters = useLane<{ edits?: Edit[] }, DeckPage>(lane, (letter, outcome) => {
    if (outcome instanceof Refusal) return letter.refusal || complain(outcome.message);
    dropRead();
    if (letter.leads?.from === location.hash) return;
    setNotes(outcome?.notes ?? []);
    setVersion((before) => before + 1);
    if (outcome && letter.path === editPath) return setKnown(outcome);
    // The reply is another page, so the edit stays laid over this one until it has been read again.
    setKnown((before) => before && foresee(before, letter));
    read();
  });
  const waiting = letters.filter(({ refusal }) => !refusal);
  const checking = useFindings(name, known, waiting.length === 0 ? version : undefined);

  const refused = letters.find(({ refusal }) => refusal);
  const [first] = refused?.body?.edits ?? [];
  // A refused form opens again on the page that it was filled in on.
  const formsQuery = first?.edit.startsWith("change_") ? refused?.path.split("?")[1] : undefined;
  useLayoutEffect(() => {
    if (formsQuery) returnTo(formsQuery);
  }, [formsQuery, returnTo]);

  return {
    deck: known && waiting.reduce(foresee, known),
    paging,
    ...checking,
    notes,
    isSaving: waiting.some(({ body }) => body?.edits),
    refused:
      refused?.refusal && first
        ? { edit: first, why: refused.refusal, dismiss: () => discard(refused) }
        : undefined,
    edit: (...edits) =>
      post({ lane, method: "POST", path: editPath, body: { edits }, isPrecious: true }),
  };
}
