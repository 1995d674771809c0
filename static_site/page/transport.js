// How the page reaches padcheck without a server. It stands in for padcheck/web/static/transport.js.

import { EXAMPLES, SCHEMA_VERSION, SLOW_CALLS } from "./built.js";
import { download, TOTAL_BYTES } from "./download.js";
import { Engine } from "./engine.js";
import { storeForOfflineUse, takeUpdate } from "./offline.js";
import { Pool, StartError } from "./pool.js";

/** @typedef {{ text: string, share: number | null } | null} Loading */

export const SERVED = false;

const DOWNLOADING = `Loading padcheck (${Math.round(TOTAL_BYTES / 1e6)} MB)`;
const STARTING = { text: "Starting padcheck", share: null };

/** @type {((loading: Loading) => void)[]} */
const listeners = [];
/** @type {Loading} */
let loading = null;
/** @type {Record<string, Blob> | undefined} */
let parts;

const updating = takeUpdate();
const pool = new Pool(startEngine, (isReady) => show(isReady ? null : (loading ?? STARTING)));

/**
 * Gives the reply, or the document of a failure. Once `signal` aborts, the work stops and the promise is rejected.
 * @param {string} name
 * @param {object} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function send(name, body, signal) {
  signal?.throwIfAborted();
  if (name === "examples") return JSON.parse(EXAMPLES);
  try {
    return JSON.parse(await pool.run({ name, body: JSON.stringify(body) }, SLOW_CALLS.includes(name), signal));
  } catch (error) {
    signal?.throwIfAborted();
    return { schema_version: SCHEMA_VERSION, error: failure(/** @type {Error} */ (error)) };
  }
}

/**
 * The listener is told at once, and then of each change. It is given null when padcheck is no longer loading.
 * @param {(loading: Loading) => void} listener
 */
export function onLoading(listener) {
  listeners.push(listener);
  listener(loading);
}

/** @param {Loading} next */
function show(next) {
  if (next === loading) return;
  loading = next;
  for (const listener of listeners) listener(loading);
}

async function startEngine() {
  await updating;
  // The worker loads its scripts while the parts come.
  const engine = new Engine();
  try {
    if (!parts) {
      show({ text: DOWNLOADING, share: 0 });
      parts = await download((share) => show({ text: DOWNLOADING, share }));
      show(STARTING);
    }
    await engine.ask(parts);
    return engine;
  } catch (error) {
    engine.stop();
    throw error;
  } finally {
    storeForOfflineUse();
  }
}

/** @param {Error} error */
function failure(error) {
  const cause = error.message.trim().split("\n").pop();
  if (error instanceof StartError) {
    const message = `padcheck could not be loaded (${cause}); check your connection, and reload the page`;
    return { type: "SystemFault", stage: "system", message };
  }
  // Python cannot see the browser's stack, so it does not raise the RecursionError that padcheck would have caught.
  if (/call stack size|too much recursion/.test(error.message)) {
    const message = "the puzzle, its script or the answer is nested too deeply; use fewer levels";
    return { type: "PuzzleError", stage: "puzzle", message };
  }
  const message = `padcheck broke down on this (${cause}), and has been started again`;
  return { type: "InternalError", stage: "system", message };
}
