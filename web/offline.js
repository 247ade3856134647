// The service worker, which keeps a whole version of the site and starts every visit from one.
//
// The page lists its files, most of which are in a folder that is named for the version.
// A page is kept only after all its files, so the kept page can always start.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE = worker.registration.scope;
/** Other sites may share the host, and so its caches. */
const CACHE = `pixel-carnival ${SITE}`;
/** The language in use, unless it is English. */
const LANGUAGE = new URL(worker.location.href).searchParams.get("language");
const PATIENCE_MS = 3000;
/** A link may need the newest version, so it waits longer for one. */
const LINK_PATIENCE_MS = 10_000;

/** @param {RequestInfo} request */
const findKept = (request) => caches.match(request, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);

/** @param {Response | undefined} page */
async function filesOf(page) {
  const list = (await page?.clone().text())?.match(/<meta name="files" content="([^"]+)">/);
  return list ? list[1].split(" ").map((file) => new URL(file, SITE).href) : [];
}

/**
 * The language in use, as a list of one file or none. A version's list ends in the folder that has it.
 * @param {string[]} files
 */
function languageOf(files) {
  return LANGUAGE && files.length > 0 ? [new URL(`text-${LANGUAGE}.bin`, files.at(-1)).href] : [];
}

/**
 * An open page may yet ask for its own version's files, so this does nothing while there is one.
 * @param {Cache} cache
 * @param {string[]} newest
 */
async function dropOlderVersions(cache, newest) {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.some(({ url }) => url.startsWith(SITE))) return;
  const kept = await filesOf(await findKept(SITE));
  const wanted = [SITE, ...newest, ...languageOf(newest), ...kept, ...languageOf(kept)];
  const older = (await cache.keys()).filter(({ url }) => !wanted.includes(url));
  await Promise.all(older.map((request) => cache.delete(request)));
}

/** Gives the published page once it and all its files are here, and fails if any download does. */
async function refresh() {
  const page = await fetch(SITE, { cache: "no-cache" });
  if (!page.ok || page.redirected) throw new Error(`The page was answered with ${page.status}.`);
  const files = await filesOf(page);
  // Another site has taken this address.
  if (files.length === 0) return page;
  try {
    const cache = await caches.open(CACHE);
    await dropOlderVersions(cache, files);
    const isWhole = (await Promise.all(files.map(findKept))).every(Boolean);
    if (!isWhole) await cache.addAll(files.map((file) => new Request(file, { cache: "no-cache" })));
    // English can stand in for a language, so one that cannot be had holds no version back.
    for (const file of languageOf(files)) if (!(await findKept(file))) await cache.add(file).catch(console.warn);
    await cache.put(SITE, page.clone());
  } catch (error) {
    // A full disk must not hold a player on an old version.
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) throw error;
  }
  return page;
}

/**
 * A download that outlasts the wait goes on, for the next visit.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answerWithPage(event) {
  const kept = await findKept(SITE);
  const fresh = refresh().catch(() => kept);
  event.waitUntil(fresh);
  if (!kept) return fetch(event.request);
  const patience = new URL(event.request.url).hash ? LINK_PATIENCE_MS : PATIENCE_MS;
  return (await Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, patience))])) ?? kept;
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [SITE, `${SITE}index.html`].includes(address)) return answerWithPage(event);
  return (await findKept(request)) ?? fetch(request);
}

// It takes over at once, as the worker before it may keep another language.
worker.addEventListener("install", (event) => event.waitUntil(refresh().then(() => worker.skipWaiting())));
// The first visit is served too, as it asks for the sound's scripts only at the first key.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
// A page that the claim above missed asks for another.
worker.addEventListener("message", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
