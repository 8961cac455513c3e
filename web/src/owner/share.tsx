// A deck's link, large enough for a projector.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "#host";
import { playAddress } from "../address";
import { deckPath } from "../api";
import { DeckInLink } from "../links/share";
import { useTitles } from "../titles";
import { Confirm } from "../ui/confirm";
import { SharedLink } from "../ui/link";
import { Prompt } from "../ui/prompt";
import { Switch } from "../ui/switch";
import type { DeckLink } from "../views";
import { words } from "../words";
import { useSetting } from "./setting";

const text = words.owner;

function ServersLink({ name, title }: { name: string; title: string }): JSX.Element | null {
  const [link, change, isChanging] = useSetting<DeckLink>("PUT", `${deckPath(name)}/link`);
  const [isDoubting, setDoubting] = useState(false);
  if (!link) return null;
  return (
    <>
      <p class="muted">{text.scan}</p>
      {!isChanging && <SharedLink address={playAddress(name, link.key)} />}
      <Switch
        isOn={link.hidden}
        onChange={(hidden) => (hidden ? setDoubting(true) : change({ hidden }))}
      >
        {text.hide}
      </Switch>
      {isDoubting && (
        <Confirm
          title={text.sureToHide(title)}
          action={text.hideIt}
          onAgree={() => change({ hidden: true })}
          onClose={() => setDoubting(false)}
        >
          <p>{text.linksEnd}</p>
        </Confirm>
      )}
    </>
  );
}

export function Share({ name }: { name: string }): JSX.Element {
  const title = useTitles()(name);
  const [isPacked, setPacked] = useState(host.device !== undefined);
  return (
    <main class={`narrow ${isPacked ? "packed" : "projected"}`}>
      <section class="stage">
        <Prompt text={title} />
        {isPacked ? <DeckInLink name={name} /> : <ServersLink name={name} title={title} />}
        {!host.device && (
          <Switch isOn={isPacked} onChange={setPacked}>
            {text.withoutServer}
          </Switch>
        )}
      </section>
    </main>
  );
}
