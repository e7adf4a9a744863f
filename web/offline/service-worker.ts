// Keeps a copy of the site, and answers from it, so that the page opens at once and with no network.
//
// The browser fetches this script again at each visit, and installs it if it has changed. It holds the name of its
// build, so it changes whenever any file of the site does.

declare const self: ServiceWorkerGlobalScope;
export {};

/** `cargo xtask web` writes the name here and in the page. */
const BUILD = "@BUILD@";
const PAGE = "index.html";
const OTHER_FILES = ["manifest.json", "icon-192.png", "icon-512.png"];

/** The address of the site's folder. Other sites of the same host share the list of caches, so ours are named by it. */
const FOLDER = self.registration.scope;
const CACHE_PREFIX = `alloff ${FOLDER} `;
const CACHE = CACHE_PREFIX + BUILD;

/** Copies every file, or none. */
async function copySite(): Promise<void> {
  const pastHttpCache = (file: string) => new Request(file, { cache: "reload" });
  const page = await (await fetch(pastHttpCache(PAGE))).text();
  // In the middle of an upload, a host may still give the old page. The browser will try again at the next visit.
  if (!page.includes(BUILD)) throw new Error("The host's page is not of this build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(OTHER_FILES.map(pastHttpCache));
  // Some hosts redirect the page's name to its folder, and a browser will not open a kept answer that was redirected.
  await cache.put(PAGE, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
}

async function dropOlderCopies(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(event: FetchEvent, file: string): Promise<Response> {
  const copy = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  if (copy) return copy;
  // Another site of the same host has cleared every cache.
  event.waitUntil(copySite());
  return fetch(event.request);
}

self.addEventListener("install", (event) => {
  // An open page is one file and fetches nothing more, so a new build need not wait for it to close.
  event.waitUntil(copySite().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderCopies().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const file = address === FOLDER ? PAGE : [PAGE, ...OTHER_FILES].find((name) => address === FOLDER + name);
  if (file) event.respondWith(answer(event, file));
});
