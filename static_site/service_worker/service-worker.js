// Keeps one whole build in the browser, and serves the page from it. A new build waits until no page needs the old.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;
// Other sites may share this origin, and so its caches.
const OURS = `padcheck ${ROOT} `;
const CACHE = OURS + VERSION;

/** Some hosts redirect index.html to its folder. */
const addressOf = (/** @type {string} */ path) => ROOT + (path === "index.html" ? "" : path);

worker.addEventListener("install", (event) => {
  event.waitUntil(Promise.all(Object.keys(DIGESTS).map(store)));
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  event.waitUntil(takeOverIfAlone(event.source));
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const path = (origin + pathname).slice(ROOT.length) || "index.html";
  if (event.request.method !== "GET" || !event.request.url.startsWith(ROOT) || !Object.hasOwn(DIGESTS, path)) return;
  const stored = caches.match(addressOf(path), { cacheName: CACHE, ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});

/**
 * Fails unless the file is this build's, so that a host in the middle of an upload leaves the old build in place.
 * @param {string} path
 */
async function store(path) {
  const [cache, address] = [await caches.open(CACHE), addressOf(path)];
  if (await isRight(path, await cache.match(address))) return;
  for (const mode of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(address, { cache: mode });
    if (await isRight(path, response.clone())) return cache.put(address, response);
  }
  throw new Error(`${path} is not of build ${VERSION}`);
}

/**
 * @param {string} path
 * @param {Response | undefined} response
 */
async function isRight(path, response) {
  if (!response?.ok) return false;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.arrayBuffer()));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("") === DIGESTS[path];
}

/** While a still newer build is being stored, the clearing up is left to it. */
async function dropOlderBuilds() {
  if (worker.registration.installing) return;
  const others = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/** @param {ExtendableMessageEvent["source"]} asker */
async function takeOverIfAlone(asker) {
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (windows.filter(({ url }) => isThePage(url)).length === 1) await worker.skipWaiting();
  else asker?.postMessage("another page needs the old build");
}

/** @param {string} address */
const isThePage = (address) => [ROOT, `${ROOT}index.html`].includes(address.split(/[?#]/)[0]);
