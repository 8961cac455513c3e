// The worker that stands in for a server. It gets its setup first, and then the API's requests.
import { Engine } from "../engine/engine";
import type { Bytes } from "../engine/gzip";
import { type Call, type Progress, problem, type Reply } from "../engine/instance";
import { BrowserKeeper, RETRY_MS } from "./keeper";
import { load } from "./load";
import { BACKUP, type FromWorker, type Part, type Setup, type ToWorker } from "./messages";

const PROGRESS_PAUSE_MS = 100;
const LONGEST_RETRY_MS = 60_000;

const tell = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, transfer);

let toldAt = 0;
function tellProgress(progress: Progress): void {
  if (performance.now() - toldAt < PROGRESS_PAUSE_MS) return;
  toldAt = performance.now();
  tell({ progress });
}

function start({ module, decks, prepared, translations, storage, cache }: Setup) {
  const keeper = new BrowserKeeper(storage);
  const loading = new Map<string, Promise<Bytes>>();
  const translation = (name: string): Promise<Bytes> => {
    const bytes = loading.get(name) ?? load(translations[name] as Part, cache);
    loading.set(name, bytes);
    bytes.catch(() => loading.delete(name));
    return bytes;
  };
  /** So that every game is there in this language once the connection has gone. */
  const fetchLanguage = (code: string) =>
    Object.keys(translations)
      .filter((name) => name.startsWith(`${code}/`))
      .map(translation);
  const parts = {
    module: load(module, cache).then((bytes) => WebAssembly.compile(bytes)),
    decks: () => load(decks, cache),
    prepared: load(prepared, cache),
    translation,
    random: crypto,
  };
  const engine = new Engine(parts, keeper, tellProgress);
  // Whatever stops this stops the first request too, which reports it.
  engine.open().catch(() => {});
  return { engine, keeper, fetchLanguage };
}

async function answer(engine: Engine, call: Call): Promise<Reply> {
  if (call.path.split("?")[0] !== BACKUP) return engine.handle(call);
  if (call.method === "PUT") return engine.restore(call.body as Uint8Array);
  return { status: 200, type: "application/vnd.sqlite3", body: await engine.backUp() };
}

const explain = (failure: unknown): Reply =>
  problem(503, `${failure}`, {
    name: failure instanceof WebAssembly.CompileError ? "oldBrowser" : "notLoaded",
    cause: `${failure}`,
  });

let running: ReturnType<typeof start>;
let retry: ReturnType<typeof setTimeout> | undefined;

/** The user may make no further request before closing the page. Any request saves what waits. */
function saveLater(pause: number): void {
  const { engine, keeper } = running;
  clearTimeout(retry);
  if (!keeper.hasUnsavedWork || keeper.keeping === "overtaken") return;
  retry = setTimeout(async () => {
    await engine.open().catch(() => {});
    tell({ keeping: keeper.keeping });
    saveLater(Math.min(2 * pause, LONGEST_RETRY_MS));
  }, pause);
}

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("setup" in data) {
    running = start(data.setup);
    return;
  }
  if ("language" in data) {
    running.fetchLanguage(data.language);
    return;
  }
  running.keeper.isInUse ||= data.call.method !== "GET";
  const reply = await answer(running.engine, data.call).catch(explain);
  tell({ id: data.id, reply, keeping: running.keeper.keeping }, [reply.body.buffer]);
  saveLater(RETRY_MS);
});
