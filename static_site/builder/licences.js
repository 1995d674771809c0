// The licences of all that the site bundles, as one text.

import { version } from "pyodide";
import { filesIn, only, read } from "./folders.js";
import { DOWNLOADED } from "./parts.js";

const PYODIDE = `Pyodide ${version}. Its source is at https://github.com/pyodide/pyodide, with that of Emscripten's
runtime and the C libraries that are linked into it`;
const PYTHON = "Python and its library, a part of which is shipped as bytecode";

export function licences() {
  const ofPackages = only(filesIn(DOWNLOADED), (path) => /\.dist-info\/(licenses\/|LICEN[CS]E|COPYING)/.test(path));
  /** @type {(readonly [string, Uint8Array])[]} */
  const texts = [
    ["padcheck", read("LICENSE")],
    [PYODIDE, read("static_site/licences/pyodide.txt")],
    [PYTHON, read("static_site/licences/python.txt")],
    ...[...ofPackages].map(([path, text]) => /** @type {const} */ ([path.split(".dist-info")[0], text])),
  ];
  const rule = "=".repeat(80);
  return texts.map(([name, text]) => `${rule}\n${name}\n${rule}\n\n${new TextDecoder().decode(text)}\n`).join("\n");
}
