// A worker's whole life: it is sent the engine's parts, and then one call at a time. It answers each message once.

import { LOCK } from "./built.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { startPython } from "./python.js";

/** What most calls need, done in steps while none has come: a person takes a while to paste a link. */
const WARM_UP = [
  "import padcheck.examples; padcheck.load(padcheck.examples.EXAMPLES[0].source, offline=True)",
  "import padcheck.web.page.view, padcheck.web.page.checking",
  "import pysat.solvers",
];
const IDLE_MS = 100;

/** @type {((name: string, body: string) => string) | undefined} */
let respond;
let warming = 0;

/** @param {import("./python.js").Parts} parts */
async function start(parts) {
  const indexURL = new URL("./", import.meta.url).href;
  const python = await startPython(loadPyodide, parts, { indexURL, lockFileContents: LOCK, createPyodideModule });
  respond = python.pyimport("padcheck.web.calls").respond;
  const steps = [...WARM_UP];
  const warmUp = () => {
    python.runPython(steps.shift() ?? "");
    if (steps.length) warming = setTimeout(warmUp, IDLE_MS);
  };
  warming = setTimeout(warmUp, IDLE_MS);
  return "";
}

self.onmessage = async ({ data }) => {
  clearTimeout(warming);
  try {
    self.postMessage({ reply: respond ? respond(data.name, data.body) : await start(data) });
  } catch (error) {
    self.postMessage({ fault: String(error) });
  }
};

// Pyodide reports some failures of its start in no other way.
self.onunhandledrejection = ({ reason }) => self.postMessage({ fault: String(reason) });
