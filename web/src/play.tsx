// Where a deck's link leads: the choice of a game, and of how to play a friend.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { host } from "#host";
import { codeAddress, friendAddress } from "./address";
import { deckPath, Refusal, unrefused } from "./api";
import { startAsking } from "./ask/starting";
import { ChildrenSwitch } from "./children";
import { useOutcome } from "./fetched";
import { ChooseCode } from "./friends/code";
import { recallKey, rememberKey, start } from "./game";
import { Orb } from "./ui/orb";
import { Option, Panel } from "./ui/panel";
import { Prompt } from "./ui/prompt";
import { Waiting } from "./ui/waiting";
import type { DeckLink } from "./views";
import { words } from "./words";

const text = words.menu;

/** Opens a deck, and draws the screen that follows. */
function useOpening(name: string, key = "", draw: (link: DeckLink) => JSX.Element): JSX.Element {
  const outcome = useOutcome<DeckLink>(`${deckPath(name)}/link?key=${encodeURIComponent(key)}`);
  const link = unrefused(outcome);
  useLayoutEffect(() => {
    if (link && key) rememberKey(name, key);
  }, [link, name, key]);
  if (link) return draw(link);
  return <Waiting refusal={outcome instanceof Refusal ? outcome : undefined} />;
}

export function PlayDeck({ name, deckKey }: { name: string; deckKey: string }): JSX.Element {
  return useOpening(name, deckKey, ({ title = name }) => (
    <Panel>
      <Orb level={0.55} mood="happy" />
      <Prompt text={title} />
      <Option {...text.guess} onChoose={() => start({ game: "guess", deck: name })} />
      <Option {...text.ask} onChoose={() => startAsking(name)} />
      <Option {...text.who} onChoose={() => start({ game: "who", deck: name })} />
      <Option {...text.friend} onChoose={() => location.assign(friendAddress(name))} />
      <ChildrenSwitch />
    </Panel>
  ));
}

export function ChooseMode({ name }: { name: string }): JSX.Element {
  const invite = (talking: boolean) => () => start({ game: "friends", deck: name, talking });
  return useOpening(name, recallKey(name), () => (
    <Panel>
      <Prompt text={host.device ? text.friend.title : text.howToAsk} />
      {!host.device && <Option {...text.onScreen} onChoose={invite(false)} />}
      {!host.device && <Option {...text.outLoud} onChoose={invite(true)} />}
      <Option {...text.withCode} onChoose={() => location.assign(codeAddress(name))} />
      {host.device && <p class="muted">{text.needsServer}</p>}
    </Panel>
  ));
}

export function PlayByCode({ name }: { name: string }): JSX.Element {
  return useOpening(name, recallKey(name), () => <ChooseCode deck={name} />);
}
