// The app in a frame of someone else's page. A browser may withhold its cookies there, or else send
// the owner's, to a page that can lure clicks. So each request has a header, which tells the server
// to heed no cookie, and carries the player's name in its place.
import { isFramed } from "./frame";
import { recall, remember } from "./memory";

const HEADER = "Hunch-Player";

async function fetchInFrame(address: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  headers.set(HEADER, recall("guest") ?? "new");
  const response = await fetch(address, { ...init, headers });
  const given = response.headers.get(HEADER);
  if (given) remember("guest", given);
  return response;
}

/** Every request to a server must go through this. */
export const fetchFromServer = (address: string, init?: RequestInit): Promise<Response> =>
  isFramed ? fetchInFrame(address, init) : fetch(address, init);
