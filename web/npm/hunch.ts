// The npm package: the HTTP API's games and decks, with no server.
import type { Disk } from "../engine/disk";
import { Engine, type Parts } from "../engine/engine";
import type { Call, Reply } from "../engine/instance";
import { type DeckFile, type Game, type Hunch, HunchError, type OpenOptions } from "./contract";
import type { Games } from "./types";

const decoder = new TextDecoder();

function checked(reply: Reply): Reply {
  if (reply.status < 400) return reply;
  const { detail, choices } = JSON.parse(decoder.decode(reply.body));
  throw new HunchError(detail, reply.status, choices);
}

function base64Of(bytes: Uint8Array): string {
  const STEP = 3 << 12;
  let text = "";
  for (let at = 0; at < bytes.length; at += STEP)
    text += btoa(String.fromCharCode(...bytes.subarray(at, at + STEP)));
  return text;
}

const sourceOf = (file: DeckFile): object =>
  file instanceof Uint8Array
    ? { file: base64Of(file) }
    : { text: typeof file === "string" ? file : JSON.stringify(file) };

const deckPath = (name: string): string => `decks/${encodeURIComponent(name)}`;

function hunchOver(engine: Engine): Hunch {
  const send = async (call: Call): Promise<Reply> => checked(await engine.handle(call));

  async function request<Result>(method: string, path: string, given?: unknown): Promise<Result> {
    const isFile = typeof given === "string" || given instanceof Uint8Array;
    const { type, body } = await send({
      method,
      path: path.replace(/^\/?api\/v1\//, ""),
      body: isFile ? given : JSON.stringify(given),
    });
    if (type === "application/json") return JSON.parse(decoder.decode(body));
    return (type ? body : undefined) as Result;
  }

  function gameOf<Name extends keyof Games>(first: Games[Name]["view"]): Game<Name> {
    const { id } = first as { id: string };
    let view = first;
    return {
      id,
      get view() {
        return view;
      },
      async move(move) {
        view = await request("POST", `games/${id}/moves`, move);
        return view;
      },
    };
  }

  return {
    start: async (options) => gameOf(await request("POST", "games", options)),
    resume: async (id) => gameOf(await request("GET", `games/${encodeURIComponent(id)}`)),
    decks: async () => (await request<{ decks: [] }>("GET", "decks")).decks,
    importDeck: (name, file, options) =>
      request("POST", "decks", { ...options, name, ...sourceOf(file) }),
    exportDeck: (name) => request("GET", `${deckPath(name)}/file?format=json`),
    backUp: engine.backUp,
    request,
  };
}

export async function openWith(parts: Parts, { backup }: OpenOptions): Promise<Hunch> {
  if (backup && !ArrayBuffer.isView(backup))
    throw new TypeError("a backup must be given as its bytes, in a Uint8Array");
  const inMemory = {
    disk: undefined as Disk | undefined,
    takeTurn: <Result>(task: () => Result) => task(),
  };
  const engine = new Engine(parts, inMemory);
  if (backup) checked(await engine.adopt(backup));
  checked(await engine.open());
  return hunchOver(engine);
}
