// Where a deck's link leads.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { friendAddress } from "./address";
import { call, deckPath } from "./api";
import { rememberKey, useStart } from "./game";
import { useAttempt } from "./trouble";
import { Orb } from "./ui/orb";
import { Prompt } from "./ui/prompt";
import { Waiting } from "./ui/waiting";
import { duelOptions } from "./who/settings";
import { words } from "./words";

const text = words.start;

export function PlayDeck({ name, deckKey }: { name: string; deckKey: string }): JSX.Element {
  const attempt = useAttempt();
  const start = useStart();
  const [isOpen, setOpen] = useState<boolean>();
  useEffect(() => {
    attempt(async () => {
      await call("GET", `${deckPath(name)}/link?key=${encodeURIComponent(deckKey)}`);
      if (deckKey) rememberKey(name, deckKey);
    }).then(setOpen);
  }, [attempt, name, deckKey]);
  if (!isOpen) return <Waiting hasFailed={isOpen === false} />;
  return (
    <main class="narrow">
      <section class="stage">
        <Orb level={0.55} mood="happy" />
        <Prompt text={name} />
        <button type="button" class="option" onClick={() => start({ game: "guess", deck: name })}>
          <strong>{text.play}</strong>
          <span>{text.deckBlurb}</span>
        </button>
        <button type="button" class="option" onClick={() => start(duelOptions(name))}>
          <strong>{text.who}</strong>
          <span>{text.whoBlurb}</span>
        </button>
        <a class="button option" href={friendAddress(name)}>
          <strong>{text.friend}</strong>
          <span>{text.friendBlurb}</span>
        </a>
      </section>
    </main>
  );
}
