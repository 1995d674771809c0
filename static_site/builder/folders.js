// Reading and writing whole folders.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** @import { Files } from "../worker/archive.js" */

/** @param {string} path from the project's root */
export const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** @param {string} path from the project's root */
export const read = (path) => new Uint8Array(readFileSync(inProject(path)));

/**
 * Every file below a folder of the project, under its path from there with a prefix. Links are not followed.
 * @param {string} folder
 * @param {string} prefix
 * @returns {Files}
 */
export function filesIn(folder, prefix = "") {
  const entries = readdirSync(inProject(folder), { withFileTypes: true })
    .filter(({ name }) => name !== "__pycache__" && !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  return new Map(
    entries.flatMap((entry) => {
      const [path, name] = [`${folder}/${entry.name}`, prefix + entry.name];
      if (entry.isDirectory()) return [...filesIn(path, `${name}/`)];
      return entry.isFile() ? [[name, read(path)]] : [];
    }),
  );
}

/**
 * @param {Files} files
 * @param {(path: string) => boolean} isWanted
 * @returns {Files}
 */
export const only = (files, isWanted) => new Map([...files].filter(([path]) => isWanted(path)));

/**
 * @param {string} folder
 * @param {Files} files
 */
export function writeAll(folder, files) {
  for (const [path, bytes] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
