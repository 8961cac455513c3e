import { type Bytes, gunzip } from "../engine/gzip";
import type { Part } from "./messages";

/** What is fetched goes into the offline cache as well, so that a first visit fetches it once. */
export async function load({ url, integrity, isPacked }: Part, cacheName?: string): Promise<Bytes> {
  const cache = cacheName ? await caches.open(cacheName).catch(() => undefined) : undefined;
  const kept = await cache?.match(url);
  const response = kept ?? (await fetch(url, { integrity }));
  if (!response.ok) throw new Error(`${response.status} for ${url}`);
  if (!kept) cache?.put(url, response.clone()).catch(() => {});
  const bytes = new Uint8Array(await response.arrayBuffer());
  return isPacked ? gunzip(bytes) : bytes;
}
