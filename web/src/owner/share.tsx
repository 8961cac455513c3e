// A deck's link, large enough for a projector.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { playAddress } from "../address";
import { deckPath } from "../api";
import { Confirm } from "../ui/confirm";
import { SharedLink } from "../ui/link";
import { Prompt } from "../ui/prompt";
import { Switch } from "../ui/switch";
import type { DeckLink } from "../views";
import { useSetting } from "./setting";
import { text } from "./words";

export function Share({ name }: { name: string }): JSX.Element {
  const [link, change, isChanging] = useSetting<DeckLink>("PUT", `${deckPath(name)}/link`);
  const [isDoubting, setDoubting] = useState(false);
  return (
    <main class="narrow projected">
      <section class="stage">
        <Prompt text={name} />
        {link && (
          <>
            <p class="muted">{text.scan}</p>
            {!isChanging && <SharedLink address={playAddress(name, link.key)} />}
            <Switch
              isOn={link.hidden}
              onChange={(hidden) => (hidden ? setDoubting(true) : change({ hidden }))}
            >
              {text.hide}
            </Switch>
          </>
        )}
      </section>
      {isDoubting && (
        <Confirm
          title={text.sureToHide(name)}
          action={text.hideIt}
          onAgree={() => change({ hidden: true })}
          onClose={() => setDoubting(false)}
        >
          <p>{text.linksEnd}</p>
        </Confirm>
      )}
    </main>
  );
}
