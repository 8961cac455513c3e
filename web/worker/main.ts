// The worker that stands in for a server. It gets its setup first, and then the API's requests.
import { Engine } from "../engine/engine";
import { type Bytes, gunzip } from "../engine/gzip";
import { type Call, type Progress, problem, type Reply } from "../engine/instance";
import { BrowserKeeper } from "./keeper";
import { BACKUP, type FromWorker, type Part, type Setup, type ToWorker } from "./messages";

const PROGRESS_PAUSE_MS = 100;

const tell = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, transfer);

/** What is fetched goes into the offline cache as well, so that a first visit fetches it once. */
async function load({ url, integrity, isPacked }: Part, cacheName?: string): Promise<Bytes> {
  const cache = cacheName ? await caches.open(cacheName).catch(() => undefined) : undefined;
  const kept = await cache?.match(url);
  const response = kept ?? (await fetch(url, { integrity }));
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  if (!kept) cache?.put(url, response.clone()).catch(() => {});
  const bytes = new Uint8Array(await response.arrayBuffer());
  return isPacked ? gunzip(bytes) : bytes;
}

let toldAt = 0;
function tellProgress(progress: Progress): void {
  if (performance.now() - toldAt < PROGRESS_PAUSE_MS) return;
  toldAt = performance.now();
  tell({ progress });
}

function start({ module, decks, prepared, storage, cache }: Setup) {
  const keeper = new BrowserKeeper(storage);
  const parts = {
    module: load(module, cache).then((bytes) => WebAssembly.compile(bytes)),
    decks: () => load(decks, cache),
    prepared: load(prepared, cache),
    random: crypto,
  };
  const engine = new Engine(parts, keeper, tellProgress);
  // Whatever stops this stops the first request too, which reports it.
  engine.open().catch(() => {});
  return { engine, keeper };
}

async function answer(engine: Engine, call: Call): Promise<Reply> {
  if (call.path !== BACKUP) return engine.handle(call);
  if (call.method === "PUT") return engine.restore(call.body as Uint8Array);
  return { status: 200, type: "application/vnd.sqlite3", body: await engine.backUp() };
}

const explain = (failure: unknown): Reply =>
  problem(
    503,
    failure instanceof WebAssembly.CompileError
      ? "this browser cannot run Hunch; it needs Chrome 108, Firefox 121, Safari 16.4 or later"
      : `a part of Hunch could not be loaded (${failure}); check the connection, and reload the page`,
  );

let running: ReturnType<typeof start>;

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if ("setup" in data) {
    running = start(data.setup);
    return;
  }
  running.keeper.isInUse ||= data.call.method !== "GET";
  const reply = await answer(running.engine, data.call).catch(explain);
  tell({ id: data.id, reply, keeping: running.keeper.keeping }, [reply.body.buffer]);
});
