// A deck's link, large enough for a projector.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playAddress } from "../address";
import { call, deckPath } from "../api";
import { useFetched } from "../fetched";
import { useAttempt } from "../trouble";
import { SharedLink } from "../ui/link";
import { Prompt } from "../ui/prompt";
import { Switch } from "../ui/switch";
import type { DeckLink } from "../views";
import { text } from "./words";

export function Share({ name }: { name: string }): JSX.Element {
  const attempt = useAttempt();
  const path = `${deckPath(name)}/link`;
  const fetched = useFetched<DeckLink>(path);
  const [changed, setChanged] = useState<DeckLink>();
  const link = changed ?? fetched;
  const hide = (hidden: boolean) =>
    attempt(() => call<DeckLink>("PUT", path, { hidden }).then(setChanged));
  return (
    <main class="narrow projected">
      <section class="stage">
        <Prompt text={name} />
        {link && (
          <>
            <p class="muted">{text.scan}</p>
            <SharedLink address={playAddress(name, link.key)} />
            <Switch isOn={link.hidden} onChange={hide}>
              {text.hide}
            </Switch>
          </>
        )}
      </section>
    </main>
  );
}
