// The service worker, which lets the site play offline. Each version has a cache of its own, and takes
// over only once that holds every file, each with the right hash. The user's data is not in there.
import { cachePrefix } from "./messages";

declare const self: ServiceWorkerGlobalScope;
/** Filled in by the build. */
declare const SITE: { version: string; page: string; files: { url: string; integrity: string }[] };

const { scope } = self.registration;
const cacheName = cachePrefix(scope) + SITE.version;

async function fillCache(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { url, integrity } of SITE.files)
    if (!(await cache.match(url))) await cache.add(new Request(url, { integrity }));
  // Some hosts add to a page, or redirect to it, so it is checked by its version and copied.
  const page = await (await fetch(SITE.page)).text();
  if (!page.includes(SITE.version)) throw new Error("the site is being changed");
  await cache.put(SITE.page, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(cachePrefix(scope)) && name !== cacheName) await caches.delete(name);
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
