// The service worker, which keeps one whole version of the site for playing offline.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** scripts/web fills these in. The scripts and the game are in a folder that is named for the version. */
const VERSION = "@VERSION@";
const FILES = "@FILES@".split(" ");
/** Other sites may share the host, and so its caches. */
const FAMILY = `pixel-carnival ${worker.registration.scope} `;
const PATIENCE_MS = 3000;

async function fill() {
  const cache = await caches.open(FAMILY + VERSION);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
}

/** This comes only when no page of an older version is open. */
async function dropOlderVersions() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION);
  await Promise.all(older.map((name) => caches.delete(name)));
}

/**
 * The page itself is asked for afresh, as a link may need the newest version.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: FAMILY + VERSION, ignoreSearch: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => kept);
  return fresh.ok && !fresh.redirected ? fresh : kept;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderVersions()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
