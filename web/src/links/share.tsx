// The link that holds a deck, for people who have no way to this Hunch.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { playAddress } from "../address";
import { useFetched } from "../fetched";
import { recall, remember } from "../memory";
import type { PackedDeck } from "../views";
import { words } from "../words";
import { canPack, LONGEST_FRAGMENT, toFragment } from "./fragment";
import { fitsCode, HandedLink, isLocal } from "./handed";

const text = words.owner;

/** The page at an address, if it is one on the web. */
function siteAt(typed: string): string | undefined {
  try {
    const { protocol, origin, pathname } = new URL(
      /^\w+:\D/.test(typed) ? typed : `https://${typed}`,
    );
    return /^https?:$/.test(protocol) && !/\s/.test(typed) ? origin + pathname : undefined;
  } catch {
    return undefined;
  }
}

function SiteField({ onChange }: { onChange: (site?: string) => void }): JSX.Element {
  const [typed, setTyped] = useState(recall("site") ?? "");
  const [isWrong, setWrong] = useState(false);
  const use = (event: Event) => {
    event.preventDefault();
    const site = siteAt(typed.trim());
    setWrong(!site && typed.trim() !== "");
    if (!site && typed.trim()) return;
    remember("site", site);
    onChange(site);
  };
  return (
    <form class="adder" onSubmit={use}>
      <label>
        {text.site}
        <input
          inputMode="url"
          autocapitalize="off"
          placeholder="https://example.org/hunch/"
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit">{text.useSite}</button>
      {isWrong && <p role="alert">{text.noSite}</p>}
    </form>
  );
}

type Made = { fragment?: string; obstacle?: string };

async function make(name: string, deck: PackedDeck): Promise<Made> {
  if (deck.built_in) return { fragment: playAddress(name) };
  if (!canPack()) return { obstacle: text.cannotPack };
  const fragment = deck.text && (await toFragment(deck.text));
  return fragment && fragment.length <= LONGEST_FRAGMENT
    ? { fragment }
    : { obstacle: text.tooLargeForLink };
}

export function DeckInLink({ name }: { name: string }): JSX.Element {
  const deck = useFetched<PackedDeck>(`packed-decks/${encodeURIComponent(name)}`);
  const [{ fragment, obstacle }, setMade] = useState<Made>({});
  useEffect(() => {
    if (deck) make(name, deck).then(setMade);
  }, [name, deck]);
  const [givenSite, setGivenSite] = useState(recall("site"));
  if (obstacle) return <p class="advice">{obstacle}</p>;
  if (!deck || !fragment) return <p class="muted">{text.packing}</p>;

  // Others can reach no file, and a server's guests may add no deck.
  const ownSite = host.device && siteAt(location.href);
  const asksForSite = !ownSite || isLocal(ownSite);
  const site = (asksForSite && givenSite) || ownSite;
  const link = site && site + fragment;
  return (
    <>
      {link && <HandedLink link={link} />}
      <p class="muted">{!link ? text.needsSite : deck.built_in ? text.builtIn : text.holdsDeck}</p>
      {link && !fitsCode(link) && <p class="advice">{text.tooLargeForCode}</p>}
      {deck.has_photos && <p class="advice">{text.noPhotos}</p>}
      {deck.has_lessons && <p class="advice">{text.noLessons}</p>}
      {link && isLocal(link) && <p class="advice">{text.localSite}</p>}
      {asksForSite && <SiteField onChange={setGivenSite} />}
    </>
  );
}
