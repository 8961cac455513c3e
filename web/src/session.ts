// Who this browser is to the server. The server enforces it; the app only hides what would be refused.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isFramed } from "./frame";
import type { Session } from "./views";

export type Visit = Session & { refresh: () => void };

export const SessionContext = createContext<Visit>({
  role: "player",
  player: "",
  shared: true,
  refresh: () => {},
});
export const useSession = (): Visit => useContext(SessionContext);
export const useIsOwner = (): boolean => useSession().role === "owner" && !isFramed;
