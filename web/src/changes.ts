// State that lives outside the screens, which redraw when it changes.
import { useLayoutEffect, useReducer } from "preact/hooks";

export function changeSignal(): { tell: () => void; useChanges: () => void } {
  const listeners = new Set<(change: undefined) => void>();
  return {
    tell: () => {
      for (const listener of listeners) listener(undefined);
    },
    useChanges: () => {
      const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
      useLayoutEffect(() => {
        listeners.add(redraw);
        return () => listeners.delete(redraw);
      }, [redraw]);
    },
  };
}
