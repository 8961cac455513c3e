// Which page of a deck is wanted. The server does the searching and the cutting.
import { useCallback, useEffect, useState } from "preact/hooks";

export type Axis = "things" | "questions";
export type Place = { first: number; search: string };
export type Wanted = Record<Axis, Place>;

/** The most that the server puts on a page. */
export const PAGE_SIZES: Record<Axis, number> = { things: 64, questions: 30 };
const SEARCH_FIELDS: Record<Axis, string> = { things: "find_thing", questions: "find_question" };
const TYPING_PAUSE_MS = 250;

function queryOf(wanted: Wanted): string {
  const fields = (["things", "questions"] as const).flatMap((axis) => {
    const search = wanted[axis].search.trim();
    const offset = `${axis}=${wanted[axis].first}`;
    return search ? [offset, new URLSearchParams({ [SEARCH_FIELDS[axis]]: search })] : [offset];
  });
  return fields.join("&");
}

function wantedBy(query: string): Wanted {
  const fields = new URLSearchParams(query);
  const place = (axis: Axis): Place => ({
    first: Number(fields.get(axis)),
    search: fields.get(SEARCH_FIELDS[axis]) ?? "",
  });
  return { things: place("things"), questions: place("questions") };
}

export type Paging = {
  /** What the controls show. */
  wanted: Wanted;
  /** What to ask the server for. It follows a search only once the typing pauses. */
  query: string;
  turn: (axis: Axis, first: number) => void;
  search: (axis: Axis, typed: string) => void;
  returnTo: (query: string) => void;
};

export function usePaging(opening: string): Paging {
  const [{ wanted, pause }, want] = useState({ wanted: wantedBy(opening), pause: 0 });
  const [query, setQuery] = useState(queryOf(wanted));
  useEffect(() => {
    const timer = setTimeout(() => setQuery(queryOf(wanted)), pause);
    return () => clearTimeout(timer);
  }, [wanted, pause]);
  return {
    wanted,
    query,
    turn: (axis, first) =>
      want({ wanted: { ...wanted, [axis]: { ...wanted[axis], first } }, pause: 0 }),
    search: (axis, search) =>
      want({ wanted: { ...wanted, [axis]: { first: 0, search } }, pause: TYPING_PAUSE_MS }),
    returnTo: useCallback((earlier) => want({ wanted: wantedBy(earlier), pause: 0 }), []),
  };
}
