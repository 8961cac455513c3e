// The games, the decks and the trees. One tap starts any of them.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "#host";
import { friendAddress } from "../address";
import { unrefused } from "../api";
import { ChildrenSwitch } from "../children";
import { DeviceShelf } from "../device/shelf";
import { useFetched, useOutcome } from "../fetched";
import { gameAddress, start } from "../game";
import { recall } from "../memory";
import { OwnerLinks } from "../owner/sign-in";
import { useIsOwner } from "../session";
import { Orb } from "../ui/orb";
import type { Deck, View } from "../views";
import { samplePortraits } from "../who/portrait";
import { words } from "../words";
import { Reverse } from "./reverse";
import { Decks, Trees } from "./shelves";
import { Topics } from "./topics";

const text = words.start;

function Sapling(): JSX.Element {
  return (
    <svg class="art sapling" viewBox="0 0 220 110" aria-hidden="true">
      <path d="M110 22C110 42 160 36 160 56M60 56C60 76 30 70 30 90" />
      <path class="lit" d="M110 22C110 42 60 36 60 56C60 76 92 70 92 90" />
      <rect class="lit" x="76" y="6" width="68" height="22" rx="8" />
      <rect class="lit" x="30" y="44" width="60" height="22" rx="8" />
      <rect class="leaf" x="134" y="44" width="52" height="22" rx="11" />
      <rect class="leaf" x="6" y="84" width="48" height="22" rx="11" />
      <rect class="leaf" x="68" y="84" width="48" height="22" rx="11" />
    </svg>
  );
}

function Hand({ portraits }: { portraits: string[] }): JSX.Element {
  return (
    <span class={`art hand of-${portraits.length}`}>
      {portraits.map((picture) => (
        <img key={picture} src={picture} alt="" />
      ))}
    </span>
  );
}

/** The friend is still there after a slip to this page, and the seat has no other way in. */
function BackToFriend({ ids: [id, ...others] }: { ids: string[] }): JSX.Element | null {
  const outcome = useOutcome<View>(`games/${id}`);
  const game = unrefused(outcome);
  if (!game) return outcome && others.length > 0 ? <BackToFriend ids={others} /> : null;
  return (
    <a class="button gold resume" href={gameAddress(game)}>
      {text.backToFriend}
    </a>
  );
}

export function Home(): JSX.Element {
  const friendsGames = ["friend", "code"].flatMap((key) => recall(key) ?? []);
  const portraits = samplePortraits();
  const [restores, setRestores] = useState(0);
  const isOwner = useIsOwner();
  const version = `${isOwner} ${restores}`;
  const decks = useFetched<{ decks: Deck[] }>("decks", version)?.decks ?? [];
  return (
    <main class="home">
      {friendsGames.length > 0 && <BackToFriend ids={friendsGames} />}
      <section class="hero">
        <Orb level={0.55} mood="happy" />
        <div>
          <h1>{text.headline}</h1>
          <p>{text.promise}</p>
          <div class="row">
            <button type="button" class="big gold" onClick={() => start({ game: "guess" })}>
              {words.menu.guess.title}
            </button>
            <ChildrenSwitch />
          </div>
        </div>
      </section>
      <Reverse key={restores} decks={decks} />
      <button type="button" class="tile" onClick={() => start({ game: "who", deck: "faces" })}>
        <Hand portraits={portraits} />
        <strong>{words.menu.who.title}</strong>
        <span>{words.menu.who.blurb}</span>
      </button>
      <a class="button tile" href={friendAddress("faces")}>
        <Hand portraits={portraits.filter((_, place) => place !== 1)} />
        <strong>{words.menu.friend.title}</strong>
        <span>{words.menu.friend.blurb}</span>
      </a>
      <button type="button" class="tile" onClick={() => start({ game: "tree" })}>
        <Sapling />
        <strong>{text.tree}</strong>
        <span>{text.treeBlurb}</span>
      </button>
      <Topics decks={decks} />
      <Decks decks={decks} />
      <Trees key={restores} />
      {host.device && isOwner && (
        <DeviceShelf device={host.device} onRestored={() => setRestores(restores + 1)} />
      )}
      <div class="row owner">
        <OwnerLinks />
      </div>
      <p class="credits">{text.credits}</p>
    </main>
  );
}
