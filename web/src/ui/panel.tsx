// A screen that is one card in the middle, and the large choices on it.
import type { ComponentChildren, JSX } from "preact";

export function Panel({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="narrow">
      <section class="stage">{children}</section>
    </main>
  );
}

type OptionProps = { title: string; blurb: string; onChoose: () => void };

export function Option({ title, blurb, onChoose }: OptionProps): JSX.Element {
  return (
    <button type="button" class="option" onClick={onChoose}>
      <strong>{title}</strong>
      <span>{blurb}</span>
    </button>
  );
}
