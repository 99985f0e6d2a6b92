/**
 * Keeps whole versions of the site, so that it starts with no network. A version's files have
 * addresses of their own, so an open tab goes on with its version while a new tab gets the newest.
 * This is a classic script, which the builder copies to the top of the site with RELEASE filled in.
 */

/**
 * @typedef {object} Release
 * @property {string} folder
 * @property {Record<string, string | null>} digests Each file's SHA-256, by its path. It is null for
 *   the few files outside the folder, such as icons, which a host may change without harm.
 * @property {string} index The page as it was built. Many hosts add to the HTML that they serve.
 */

/** @type {Release} */
const RELEASE = { folder: "", digests: {}, index: "" };

/** @type {any} The page's type library does not describe a service worker. */
const worker = self;
const SITE = new URL("./", location.href);
const PREFIX = `josephine ${SITE.pathname} `;
const OWN_CACHE = PREFIX + RELEASE.folder;
const AT_ONCE = 6;

worker.addEventListener("install", (/** @type {any} */ event) => {
  // If any file fails, the browser drops this worker, keeps the old one, and tries again later.
  event.waitUntil(storeAll().then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(SITE.href)) event.respondWith(answer(event.request));
});

// A page that has started says which version it is.
worker.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === OWN_CACHE) event.waitUntil(Promise.allSettled([dropUnused(), mend()]));
});

/** @param {Request} request */
async function answer(request) {
  const path = new URL(request.url).pathname.slice(SITE.pathname.length) || "index.html";
  if (path === "index.html") {
    return new Response(RELEASE.index, { headers: { "Content-Type": "text/html" } });
  }
  const cacheName = Object.hasOwn(RELEASE.digests, path) ? OWN_CACHE : PREFIX + path.split("/")[0];
  const kept = await caches.match(new URL(path, SITE), { cacheName }).catch(() => undefined);
  return kept ?? fetch(request);
}

/** @param {string[]} [paths] */
async function storeAll(paths = Object.keys(RELEASE.digests)) {
  const cache = await caches.open(OWN_CACHE);
  const others = (await caches.keys()).filter(isOtherVersion);
  const queue = [...paths];
  const drain = async () => {
    for (let path = queue.pop(); path; path = queue.pop()) await store(path, cache, others);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, drain));
}

/**
 * @param {string} path
 * @param {Cache} cache
 * @param {string[]} others The caches of other versions, which have the files that did not change.
 */
async function store(path, cache, others) {
  const address = new URL(path, SITE);
  if (await checked(await cache.match(address), path)) return;
  const sources = [
    // Without a digest, there is no telling whether another version's copy is out of date.
    ...(RELEASE.digests[path] ? others : []).map((cacheName) => () => {
      const itsPath = path.replace(RELEASE.folder, cacheName.slice(PREFIX.length));
      return caches.match(new URL(itsPath, SITE), { cacheName });
    }),
    () => fetch(address),
    () => fetch(address, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await checked(await source(), path);
    if (response) return cache.put(address, response);
  }
  throw new Error(`${address} is not the file that was built`);
}

/**
 * Returns a copy of the response, or null unless its content is right.
 * @param {Response | undefined} response
 * @param {string} path
 */
async function checked(response, path) {
  const content = response?.ok && (await response.arrayBuffer().catch(() => null));
  if (!content) return null;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const expected = RELEASE.digests[path];
  if (expected && btoa(String.fromCharCode(...digest)) !== expected) return null;
  const type = response.headers.get("Content-Type") ?? "application/octet-stream";
  return new Response(content, { headers: { "Content-Type": type } });
}

/** Fetches again any file that the cache has lost: another site on the host may have emptied it. */
async function mend() {
  const kept = new Set((await (await caches.open(OWN_CACHE)).keys()).map(({ url }) => url));
  const lost = Object.keys(RELEASE.digests).filter((path) => !kept.has(new URL(path, SITE).href));
  if (lost.length > 0) await storeAll(lost);
}

/** Deletes the files of other versions, unless an open tab still runs one. */
async function dropUnused() {
  const names = (await caches.keys()).filter(isOtherVersion);
  const { held = [] } = await navigator.locks.query();
  if (worker.registration.installing || worker.registration.waiting) return;
  const unused = names.filter((name) => !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

/** @param {string} name */
function isOtherVersion(name) {
  return name.startsWith(PREFIX) && name !== OWN_CACHE;
}
