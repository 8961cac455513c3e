// A link to a place in this Hunch, to hand to someone.
import type { JSX } from "preact";
import { HandedLink, isLocal } from "../links/handed";
import { useSession } from "../session";
import { words } from "../words";

export function SharedLink({ address }: { address: string }): JSX.Element {
  const { url } = useSession();
  const link = url ? `${url}/${address}` : new URL(address, location.href).href;
  return (
    <HandedLink link={link}>
      {isLocal(link) && <p class="advice">{words.friends.onlyHere}</p>}
    </HandedLink>
  );
}
