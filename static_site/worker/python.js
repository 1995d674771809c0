// Python with padcheck in it, started from parts that are already in memory.

import { unpack } from "./archive.js";

/** @import { PyodideAPI, PyodideConfig } from "pyodide" */
/** @import { Files } from "./archive.js" */

/**
 * What the engine is made of, each part gzipped.
 * @typedef {Record<"wasm" | "library" | "packages", Blob>} Parts
 */

export const PACKAGES = "/packages";
const AS_WASM = { headers: { "Content-Type": "application/wasm" } };

/** Python is given none of the browser's globals. */
export const settings = () => ({ env: { PYTHONPATH: PACKAGES, PADCHECK_CACHE: "/tmp/padcheck" }, jsglobals: {} });

/**
 * @param {PyodideAPI["FS"]} system
 * @param {Files} files
 */
export function install(system, files) {
  for (const [name, bytes] of files) {
    const path = `${PACKAGES}/${name}`;
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    system.writeFile(path, bytes, { canOwn: true });
  }
}

/**
 * @param {typeof import("pyodide").loadPyodide} loadPyodide
 * @param {Parts} parts
 * @param {PyodideConfig} config
 */
export function startPython(loadPyodide, parts, config) {
  const [wasm, library, packages] = [parts.wasm, parts.library, parts.packages].map(unzipped);
  // Pyodide fetches these two. From here on, nothing in this worker can fetch anything else.
  globalThis.fetch = async (address) => {
    const name = String(address).split("/").pop();
    if (name === "pyodide.asm.wasm") return new Response(await wasm, AS_WASM);
    if (name === "python_stdlib.zip") return new Response(await library);
    throw new TypeError("padcheck's worker fetches nothing");
  };
  return loadPyodide({ ...settings(), ...config, fsInit: async (system) => install(system, unpack(await packages)) });
}

/** @param {Blob} part */
const unzipped = (part) => new Response(part.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
