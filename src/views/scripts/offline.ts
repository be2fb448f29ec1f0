/**
 * The demo's service worker, by which the site opens without a connection. The network comes first, so a new site shows
 * at once. The model is not kept here: its loader checks it and keeps it.
 */

interface Lasting extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: Lasting) => void): void;
};
/** `udcoref demo` writes this before the script. The files for WebGPU are large, and are kept only if they are used. */
declare const SITE: { needed: string[]; optional: string[] };

const { scope: page } = self.registration;
const urlOf = (name: string) => new URL(name, page).href;
const needed = [page, ...SITE.needed.map(urlOf)];
const known = new Set([...needed, ...SITE.optional.map(urlOf)]);
const openCache = () => caches.open(`udcoref ${page}`);
const keptIn = async (cache: Cache) => (await cache.keys()).map(({ url }) => url);

/** A first visit keeps only the page. A new site replaces all that was kept of the old, so that the parts fit. */
async function install(): Promise<void> {
  const cache = await openCache();
  const kept = await keptIn(cache);
  const wanted = new Set([...(kept.length > 1 ? needed : [page]), ...kept.filter((url) => known.has(url))]);
  await cache.addAll([...wanted].map((url) => new Request(url, { cache: "no-cache" })));
  await Promise.all(kept.filter((url) => !known.has(url)).map((url) => cache.delete(url)));
  await self.skipWaiting();
}

/** Once the model has been fetched, the readers of all formats are worth keeping too. */
async function keepTheRest(): Promise<void> {
  const cache = await openCache();
  const kept = await keptIn(cache);
  await cache.addAll(needed.filter((url) => !kept.includes(url)));
}

async function answer(event: Lasting, url: string): Promise<Response> {
  const cache = await openCache().catch(() => undefined);
  const kept = await cache?.match(url, { ignoreVary: true });
  const response = await fetch(event.request).catch(() => Response.error());
  if (response.type === "error" || response.status >= 500) return kept ?? response;
  if (cache && response.ok && !kept) event.waitUntil(cache.put(url, response.clone()).catch(() => {}));
  return response;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => event.waitUntil(keepTheRest().catch(() => {})));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/(?:(?<=\/)index\.html)?(?:[?#].*)?$/, "");
  if (event.request.method === "GET" && known.has(url)) event.respondWith(answer(event, url));
});

export {};
