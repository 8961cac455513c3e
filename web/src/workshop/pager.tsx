// The controls that search a deck's things or questions and turn their pages.
import type { JSX } from "preact";
import type { DeckPage } from "../views";
import { words } from "../words";
import { type Axis, PAGE_SIZES, type Paging } from "./paging";

const text = words.workshop;

type Props = { axis: Axis; deck: DeckPage; paging: Paging };

export function Pager({ axis, deck, paging }: Props): JSX.Element | null {
  const size = PAGE_SIZES[axis];
  const { first, found, total } = deck.page[axis];
  const wanted = paging.wanted[axis];
  if (total <= size && found === total && !wanted.search) return null;

  const noun = text[axis];
  const invitation = axis === "things" ? text.findThing : text.findQuestion;
  const lastPage = size * Math.max(0, Math.ceil(found / size) - 1);
  // A tap counts from the page that is on its way, so that quick taps add up.
  const from = Math.min(wanted.first, lastPage);
  const turner = (label: string, to: number) => (
    <button
      type="button"
      class="quiet"
      data-repeats
      aria-label={words.labelled(label, noun)}
      disabled={to < 0 || to > lastPage}
      onClick={() => paging.turn(axis, to)}
    >
      {label}
    </button>
  );
  const last = first + deck[axis].length;
  return (
    <div class="fields">
      <input
        aria-label={invitation}
        placeholder={invitation}
        value={wanted.search}
        onInput={(event) => paging.search(axis, event.currentTarget.value)}
      />
      <span class="row pager">
        {turner(text.previous, from - size)}
        {text.range(noun, Math.min(first + 1, last), last, found)}
        {turner(text.next, from + size)}
      </span>
    </div>
  );
}
