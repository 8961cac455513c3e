import type { ComponentChildren, JSX } from "preact";
import { HOME } from "../address";
import type { Refusal } from "../api";
import { words } from "../words";
import { Orb } from "./orb";
import { Panel } from "./panel";

const [TOO_MANY_REQUESTS, UNAVAILABLE] = [429, 503];

type Props = { refusal?: Refusal; children?: ComponentChildren };

/** A screen that is still loading, or else why it could not be had. */
export function Waiting({ refusal, children }: Props): JSX.Element {
  if (!refusal) return <main class="waiting">{words.loading}</main>;
  return (
    <Panel>
      <Orb level={0} mood="surprised" />
      <div role="alert">
        <h1 class="refusal">{refusal.message}</h1>
      </div>
      {[TOO_MANY_REQUESTS, UNAVAILABLE].includes(refusal.status) ? (
        <button type="button" class="primary" onClick={() => location.reload()}>
          {words.retry}
        </button>
      ) : (
        <a class="button primary" href={HOME}>
          {words.allGames}
        </a>
      )}
      {children}
    </Panel>
  );
}
