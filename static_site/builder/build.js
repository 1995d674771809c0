// Writes the static site: node static_site/builder/build.js FOLDER. `make site` downloads what this needs.

import { createHash } from "node:crypto";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { filesIn, only, read, writeAll } from "./folders.js";
import { licences } from "./licences.js";
import { makeParts } from "./parts.js";

/** @import { Files } from "../worker/archive.js" */

// A worker that is made of a blob falls under this policy too, where one with an address would have none.
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self' blob:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types padcheck-workers",
].join("; ");
const CHARSET = '<meta charset="utf-8">';
const SERVICE_WORKER = "service-worker.js";

const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);
const decoded = (/** @type {string} */ path) => new TextDecoder().decode(read(path));
const digest = (/** @type {Uint8Array} */ bytes) => createHash("sha256").update(bytes).digest("hex");

/** @param {Files} files */
const digests = (files) => Object.fromEntries([...files].map(([path, bytes]) => [path, digest(bytes)]));

/** @param {Record<string, unknown>} values */
const constants = (values, keyword = "export const") =>
  Object.entries(values)
    .map(([name, value]) => `${keyword} ${name} = ${JSON.stringify(value)};\n`)
    .join("");

/** The served page, with the policy that a static host cannot send as a header. */
function pageFiles() {
  const page = decoded("padcheck/web/static/index.html");
  if (!page.includes(CHARSET)) throw new Error(`index.html has no ${CHARSET} for the policy to follow`);
  const policy = `${CHARSET}\n  <meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  const rest = only(filesIn("padcheck/web/static", "static/"), (path) => path !== "static/index.html");
  return new Map([["index.html", encoded(page.replace(CHARSET, policy))], ...rest]);
}

/** All that stands in for the server. */
async function engineFiles() {
  const { parts, facts } = await makeParts();
  const { info } = JSON.parse(decoded("node_modules/pyodide/pyodide-lock.json"));
  const sizes = Object.fromEntries(Object.entries(parts).map(([name, bytes]) => [name, bytes.length]));
  /** @type {Files} */
  const files = new Map([
    ...only(filesIn("static_site/page", "page/"), (path) => path.endsWith(".js")),
    ...only(filesIn("static_site/worker", "worker/"), (path) => path.endsWith(".js")),
    ["page/built.js", encoded(constants({ SIZES: sizes, ...facts }))],
    ["worker/built.js", encoded(constants({ LOCK: { info, packages: {} } }))],
    // Not every host knows .mjs for a script, and some would unpack a .gz on the way.
    ["worker/pyodide.js", read("node_modules/pyodide/pyodide.mjs")],
    ["worker/pyodide.asm.js", read("node_modules/pyodide/pyodide.asm.mjs")],
  ]);
  for (const [name, bytes] of Object.entries(parts)) files.set(`${name}.bin`, bytes);
  return files;
}

async function siteFiles() {
  const [site, engine] = [pageFiles(), await engineFiles()];
  const serviceWorker = decoded("static_site/service_worker/service-worker.js");
  const version = digest(encoded(JSON.stringify([digests(site), digests(engine), serviceWorker]))).slice(0, 12);
  // No cache can take one build's engine for another's, since each has its own address.
  for (const [path, bytes] of engine) site.set(`engine/${version}/${path}`, bytes);
  site.set("static/transport.js", encoded(`export * from "../engine/${version}/page/transport.js";\n`));
  site.set("licences.txt", encoded(licences()));
  const build = constants({ VERSION: version, DIGESTS: digests(site) }, "const");
  return site.set(SERVICE_WORKER, encoded(`${build}\n${serviceWorker}`));
}

const [folder] = process.argv.slice(2);
if (!folder || (existsSync(folder) && readdirSync(folder).length && !existsSync(join(folder, SERVICE_WORKER)))) {
  console.error("give a folder that is new or empty, or holds an earlier build, which is then replaced");
  process.exit(2);
}
const site = await siteFiles();
rmSync(folder, { recursive: true, force: true });
writeAll(folder, site);
const megabytes = [...site.values()].reduce((sum, bytes) => sum + bytes.length, 0) / 1e6;
console.log(`${folder} has ${site.size} files, ${megabytes.toFixed(1)} MB in all`);
