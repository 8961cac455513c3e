// A deck on the server. Edits are sent one list at a time, in the order in which they were made.
import { useRef, useState } from "preact/hooks";
import { call, deckPath } from "../api";
import { useFetched } from "../fetched";
import { useAttempt } from "../trouble";
import type { Edit, WholeDeck } from "../views";

export function useDeck(name: string): {
  deck?: WholeDeck;
  unsaved: Edit[];
  edit: (...edits: Edit[]) => void;
} {
  const attempt = useAttempt();
  const fetched = useFetched<WholeDeck>(deckPath(name));
  const [edited, setEdited] = useState<WholeDeck>();
  const [unsaved, setUnsaved] = useState<Edit[]>([]);
  const queue = useRef(Promise.resolve());

  const edit = (...edits: Edit[]) => {
    setUnsaved((before) => [...before, ...edits]);
    queue.current = queue.current.then(async () => {
      await attempt(async () =>
        setEdited(await call<WholeDeck>("POST", `${deckPath(name)}/edits`, { edits })),
      );
      setUnsaved((before) => before.filter((each) => !edits.includes(each)));
    });
  };
  return { deck: edited ?? fetched, unsaved, edit };
}
