// With no server, a worker answers the app's requests.
import type { Call, Fault, Progress, Reply } from "../../engine/instance";
import { load } from "../../worker/load";
import type { FromWorker, Part, ToWorker } from "../../worker/messages";
import type { Host } from "../host";
import { Refusal } from "../refusal";
import { type Screens, words } from "../words";
import { storageName } from "./page";
import { cacheName, isOneFile, parts } from "./parts";
import { askToKeep, hasStorage, note, playOffline, useState } from "./state";

const ONE_FILE = "hunch.html";

const waiting = new Map<number, (reply: Reply) => void>();
let lastId = 0;
let progress: Progress | undefined;
let hasAskedToKeep = false;

const worker = new Worker(
  isOneFile
    ? URL.createObjectURL(new Blob([parts.worker], { type: "text/javascript" }))
    : parts.worker,
);
const send = (message: ToWorker) => worker.postMessage(message);
const stopped = new Promise<never>((_, reject) => {
  worker.onerror = () => reject(new Refusal(503, words.device.noWorker));
});
stopped.catch(() => {});

worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
  progress = "progress" in data ? data.progress : undefined;
  if ("progress" in data) return;
  note({ keeping: data.keeping });
  if (!("id" in data)) return;
  // The first reply comes once the large parts are in the cache, and need not be fetched again.
  if (data.id === 1 && cacheName) playOffline();
  waiting.get(data.id)?.(data.reply);
  waiting.delete(data.id);
};

const located = (part: Part): Part =>
  isOneFile ? part : { ...part, url: new URL(part.url, location.href).href };
send({
  setup: {
    module: located(parts.module),
    decks: located(parts.decks),
    prepared: located(parts.prepared),
    translations: Object.fromEntries(
      Object.entries(parts.translations).map(([name, part]) => [name, located(part)]),
    ),
    storage: storageName,
    cache: cacheName,
  },
});

function ask(call: Call): Promise<Reply> {
  const id = ++lastId;
  send({ id, call });
  return Promise.race([new Promise<Reply>((resolve) => waiting.set(id, resolve)), stopped]);
}

function worded({ name, cause = "" }: Fault): string {
  const text = words.device.faults[name];
  return typeof text === "string" ? text : text(cause);
}

/** A file may have been moved since it was chosen, and trying again will not bring it back. */
const bytesOf = (file: Blob): Promise<Uint8Array> =>
  file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    (failure) => Promise.reject(new Refusal(400, worded({ name: "failed", cause: `${failure}` }))),
  );

async function request(path: string, init: RequestInit = {}): Promise<Response> {
  // The worker is busy with the very request that this is about, and cannot be asked.
  if (path.startsWith("progress/")) return new Response(JSON.stringify(progress ?? {}));
  const { method = "GET", headers, body: given } = init;
  if (method !== "GET" && !hasAskedToKeep) {
    hasAskedToKeep = true;
    askToKeep();
  }
  const key = new Headers(headers).get("Idempotency-Key") ?? undefined;
  const body = given instanceof Blob ? await bytesOf(given) : (given as string);
  const reply = await ask({ method, path, key, body });
  if (reply.fault) throw new Refusal(reply.status, worded(reply.fault));
  return new Response(reply.body.length > 0 ? reply.body : null, {
    status: reply.status,
    headers: { "Content-Type": reply.type ?? "", "Content-Disposition": reply.disposition ?? "" },
  });
}

/** The page as it came, which is as it is without what the app has drawn. */
function ownText(): string {
  const page = document.documentElement.cloneNode(true) as HTMLElement;
  page.lang = "en";
  page.querySelector("#app")?.replaceChildren();
  return `<!doctype html>\n${page.outerHTML}`;
}

async function fetchOneFile(): Promise<string> {
  const response = await fetch(`${ONE_FILE}?v=${parts.version}`).catch(() => undefined);
  if (!response?.ok) throw new Refusal(503, words.device.noOneFile);
  return response.text();
}

async function fetchScreens(code: string): Promise<Screens> {
  if (!isOneFile) send({ language: code });
  return new Response(await load(parts.screens[code] as Part, cacheName)).json();
}

export const host: Host = {
  request,
  fetchScreens,
  blankGame: async () => (isOneFile ? ownText() : fetchOneFile()),
  device: {
    useState,
    hasStorage,
    readLicences: async () => (await fetch(parts.licences.url)).text(),
    oneFile: isOneFile ? undefined : ONE_FILE,
  },
};
