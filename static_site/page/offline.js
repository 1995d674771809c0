// The page's side of the service worker. Without one, as on plain HTTP, the page works but needs its host.

import { trusted } from "./trusted.js";

// This file is at engine/VERSION/page/.
const ROOT = new URL("../../../", import.meta.url).href;
const [, VERSION] = import.meta.url.slice(ROOT.length).split("/");

/** The browser asks for the page's icon just after the page has loaded. */
const ICON_MS = 500;
const TAKEOVER_MS = 3000;

/** @type {Promise<void>[]} */
const keeping = [];

/** Offline use is only ever a help, so no failure of it is an error. */
const ifPossible = (/** @type {() => Promise<unknown>} */ action) => action().then(ignore, ignore);
const ignore = () => {};

/**
 * Leaves a large file where the service worker will look for it, so that it is not downloaded twice.
 * @param {URL} address
 * @param {Blob} content
 */
export function keep(address, content) {
  const put = async () => {
    const cache = await caches.open(`padcheck ${ROOT} ${VERSION}`);
    if (!(await cache.match(address))) await cache.put(address, new Response(content));
  };
  keeping.push(ifPossible(put));
}

/** Stores this build in the browser, or the newer one that the host has. */
export const storeForOfflineUse = () =>
  ifPossible(async () => {
    await Promise.all(keeping);
    const registration = await navigator.serviceWorker.register(trusted(`${ROOT}service-worker.js`));
    if (registration.active) await registration.update();
  });

/**
 * Moves to a newer build that an earlier visit stored. Call it as the page opens, when a reload loses nothing.
 * Fetch nothing until it ends: a request wakes the old service worker, and the new one then waits for it to idle.
 */
export const takeUpdate = () =>
  ifPossible(async () => {
    const waiting = (await navigator.serviceWorker.getRegistration(ROOT))?.waiting;
    if (!waiting) return;
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
    await new Promise((resolve) => setTimeout(resolve, ICON_MS));
    await new Promise((resolve) => {
      // It answers only to refuse.
      navigator.serviceWorker.onmessage = resolve;
      setTimeout(resolve, TAKEOVER_MS);
      waiting.postMessage("take over if this page is the only one");
    });
  });
