// Where a link that holds a deck leads: the deck is stored, and its games are offered.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HOME, playAddress } from "../address";
import { call, orRefusal, Refusal } from "../api";
import { attempt } from "../connection";
import { isFramed } from "../frame";
import { useIsOwner } from "../session";
import { Orb } from "../ui/orb";
import { Option, Panel } from "../ui/panel";
import { Prompt } from "../ui/prompt";
import { Waiting } from "../ui/waiting";
import { words } from "../words";
import { type Arrival, type Fault, fromFragment } from "./fragment";

const text = words.links;
const CONFLICT = 409;

function Failure({ line, detail }: { line: string; detail?: string }): JSX.Element {
  return (
    <Panel>
      <Orb level={0} mood="surprised" />
      <div role="alert">
        <h1 class="refusal">{line}</h1>
        {detail && <p>{detail}</p>}
      </div>
      <a class="button primary" href={HOME}>
        {words.allGames}
      </a>
    </Panel>
  );
}

function Store({ deck }: { deck: Arrival }): JSX.Element {
  const [ifTaken, setIfTaken] = useState<"replace" | "keep_both">();
  const [refusal, setRefusal] = useState<Refusal>();
  useEffect(() => {
    let isWanted = true;
    setRefusal(undefined);
    attempt(async () => {
      const body = { text: deck.text, if_taken: ifTaken };
      const stored = await orRefusal(call<{ name: string }>("POST", "packed-decks", body));
      if (stored instanceof Refusal) setRefusal(stored);
      else if (isWanted) location.replace(playAddress(stored.name));
    });
    return () => {
      isWanted = false;
    };
  }, [deck, ifTaken]);
  if (!refusal) return <Waiting />;
  if (refusal.status !== CONFLICT) return <Failure line={text.refused} detail={refusal.message} />;
  return (
    <Panel>
      <Prompt text={text.taken(deck.name)} />
      <Option {...text.keepBoth} onChoose={() => setIfTaken("keep_both")} />
      <Option {...text.replace} onChoose={() => setIfTaken("replace")} />
      <a class="button quiet" href={HOME}>
        {words.cancel}
      </a>
    </Panel>
  );
}

export function OpenDeckLink({ address }: { address: string }): JSX.Element {
  const isOwner = useIsOwner();
  const [found, setFound] = useState<Arrival | Fault>();
  useEffect(() => {
    fromFragment(address).then(setFound);
  }, [address]);
  if (!found) return <Waiting />;
  if (typeof found === "string") return <Failure line={text[found]} />;
  // The page around a frame could trick the owner into replacing a deck.
  if (isFramed) return <Failure line={text.notInFrame} />;
  return isOwner ? <Store deck={found} /> : <Failure line={text.onlyOwner} />;
}
