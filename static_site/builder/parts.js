// The parts of the engine: Pyodide's WebAssembly, Python's library, and the packages, padcheck among them.

import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { loadPyodide } from "pyodide";
import { pack } from "../worker/archive.js";
import { install, PACKAGES, settings } from "../worker/python.js";
import { filesIn, only, read } from "./folders.js";
import { fixSolverBudgets } from "./solver-fix.js";

export const DOWNLOADED = "build/site-packages";

const UNUSED = [
  /^(bin|libfuturize|libpasteurize|past|[^/]*\.dist-info)\/|^py(card|formula)\./,
  /^future\/(?!__init__|standard_library\/|utils\/__init__)/,
  /^pysat\/(?!(__init__|_fileio|_utils|engines|formula|solvers)\.py)/,
  /\/(tests|benchmarks)\/|\.pyi$/,
  /^padcheck\/(web\/static\/|batching\/|__main__)/,
];

/** The parts are gzipped here, since a plain host compresses nothing. `facts` are for page/built.js. */
export async function makeParts() {
  const wasm = zipped(read("node_modules/pyodide/pyodide.asm.wasm"));
  const sources = new Map([
    ...fixSolverBudgets(filesIn(DOWNLOADED)),
    ...filesIn("padcheck", "padcheck/"),
    ...["schemas", "converter", "verifier"].flatMap((folder) => [...filesIn(folder, `padcheck/${folder}/`)]),
  ]);
  const python = await loadPyodide(settings());
  install(
    python.FS,
    only(sources, (path) => !UNUSED.some((pattern) => pattern.test(path))),
  );
  python.runPython(new TextDecoder().decode(read("static_site/builder/bytecode.py")));

  /** @type {string[]} */
  const paths = [...python.globals.get("compile_packages")(PACKAGES)];
  const compiled = new Map(paths.map((path) => [path, new Uint8Array(python.FS.readFile(`${PACKAGES}/${path}`))]));
  const packages = zipped(new Uint8Array(await pack(compiled).arrayBuffer()));
  const library = zipped(python.globals.get("compile_library")(PACKAGES).toJs());
  const calls = python.pyimport("padcheck.web.calls");
  const facts = {
    EXAMPLES: calls.respond("examples", "{}"),
    SCHEMA_VERSION: calls.SCHEMA_VERSION,
    SLOW_CALLS: [...calls.SLOW_CALLS].sort(),
  };
  return { parts: { wasm: await wasm, library: await library, packages: await packages }, facts };
}

/** @param {Uint8Array} bytes */
const zipped = async (bytes) => new Uint8Array(await promisify(gzip)(bytes));
