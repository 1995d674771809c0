// Fetching the engine's parts.

import { SIZES } from "./built.js";
import { keep } from "./offline.js";

export const TOTAL_BYTES = Object.values(SIZES).reduce((sum, size) => sum + size);

/**
 * @param {(share: number) => void} report is told how much has come, from 0 to 1
 * @returns {Promise<Record<string, Blob>>}
 */
export async function download(report) {
  const others = new AbortController();
  let received = 0;
  const count = (/** @type {number} */ bytes) => report(Math.min((received += bytes) / TOTAL_BYTES, 1));
  try {
    const parts = Object.keys(SIZES).map(async (name) => [name, await part(name, count, others.signal)]);
    return Object.fromEntries(await Promise.all(parts));
  } catch (error) {
    others.abort();
    throw error;
  }
}

/**
 * @param {string} name
 * @param {(bytes: number) => void} count
 * @param {AbortSignal} signal
 */
async function part(name, count, signal) {
  const address = new URL(`../${name}.bin`, import.meta.url);
  const response = await fetch(address, { signal });
  if (!response.ok || !response.body) throw new Error(`${name}.bin came with status ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value);) {
    chunks.push(chunk);
    count(chunk.length);
  }
  const whole = new Blob(chunks);
  if (whole.size !== SIZES[name]) throw new Error(`${name}.bin is damaged`);
  keep(address, whole);
  return whole;
}
