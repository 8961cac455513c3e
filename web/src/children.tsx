// The switch for children's games. It holds for every game that this browser starts.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "./memory";
import { useSession } from "./session";
import { Switch } from "./ui/switch";
import { words } from "./words";

// Kept here too, so that the switch works where the browser stores nothing.
let isWanted = recall("children") === "on";
export const wantsChildrensGames = (): boolean => isWanted;

export function ChildrenSwitch(): JSX.Element {
  const isFixed = useSession().children ?? false;
  const [isOn, setOn] = useState(isWanted);
  const toggle = () => {
    isWanted = !isOn;
    remember("children", isWanted ? "on" : undefined);
    setOn(isWanted);
  };
  return (
    <Switch isOn={isOn || isFixed} isFixed={isFixed} onChange={toggle}>
      {words.forChildren}
    </Switch>
  );
}
