import type { JSX } from "preact";
import { words } from "../words";

/** A screen that is still loading, or else could not be had: the banner then says why. */
export function Waiting({ hasFailed }: { hasFailed: boolean }): JSX.Element {
  return (
    <main class="waiting">
      {hasFailed ? (
        <a class="button primary" href="./">
          {words.allGames}
        </a>
      ) : (
        <p>{words.loading}</p>
      )}
    </main>
  );
}
