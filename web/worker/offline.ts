// The service worker, which lets the site play offline. Each version has a cache of its own, and takes
// over only once that holds every file, each with the right hash. The user's data is not in there.
import { cachePrefix } from "./messages";

declare const self: ServiceWorkerGlobalScope;
type SiteFile = { url: string; integrity: string };
/** Filled in by the build. */
declare const SITE: { version: string; page: string; files: SiteFile[]; ofLanguages: SiteFile[] };

const { scope } = self.registration;
const cacheName = cachePrefix(scope) + SITE.version;

const placeOf = (url: string): string => new URL(url, scope).pathname;
const ownCaches = async (): Promise<string[]> =>
  (await caches.keys()).filter((name) => name.startsWith(cachePrefix(scope)));

/** A language is cached when it is first used, and an update must not lose it. */
async function filesOfUsedLanguages(): Promise<SiteFile[]> {
  const held = new Set<string>();
  for (const name of await ownCaches())
    for (const { url } of await (await caches.open(name)).keys()) held.add(placeOf(url));
  return SITE.ofLanguages.filter(({ url }) => held.has(placeOf(url)));
}

async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { url, integrity } of [...SITE.files, ...(await filesOfUsedLanguages())])
    if (!(await cache.match(url))) await cache.add(new Request(url, { integrity }));
  // Some hosts add to a page, or redirect to it, so it is checked by its version and copied.
  const page = await (await fetch(SITE.page)).text();
  if (!page.includes(SITE.version)) throw new Error("the site is being changed");
  await cache.put(SITE.page, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await ownCaches()) if (name !== cacheName) await caches.delete(name);
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const place = request.url.replace(/[?#].*/s, "");
  const isPage = place === scope || place === `${scope}index.html`;
  return (await caches.match(isPage ? SITE.page : request, { cacheName })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => event.respondWith(respond(event.request)));
