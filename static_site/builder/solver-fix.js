// python-sat reads a search's budget with the format `l` into a 64-bit number. A C long has 32 bits in WebAssembly, so
// the upper half is whatever lay on the stack, and a search may never stop. The format `L` reads all 64 bits.

/** @import { Files } from "../worker/archive.js" */

// "Ol" shares its bytes with this one. Every use of either reads into an int64_t.
const FORMAT = "\0OOl\0";

/** @param {Files} packages */
export function fixSolverBudgets(packages) {
  const path = [...packages.keys()].find((name) => /^pysolvers\..*\.so$/.test(name)) ?? "";
  const library = Buffer.from(packages.get(path) ?? []);
  const at = library.indexOf(FORMAT);
  if (at < 0 || at !== library.lastIndexOf(FORMAT)) {
    throw new Error("python-sat has changed: see whether static_site/builder/solver-fix.js is still needed");
  }
  library.write("\0OOL\0", at);
  return packages.set(path, new Uint8Array(library));
}
