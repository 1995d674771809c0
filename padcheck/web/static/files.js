// Files that are picked, or dropped on the page.

import { byId, onClick } from "./dom.js";

/** @typedef {(text: string) => unknown} Use */

/**
 * Windows saves "Unicode" text as UTF-16, which `File.text` would garble.
 * @param {File} file
 */
async function textOf(file) {
  // A folder that is dropped cannot be read, and is then refused as an empty file is.
  const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {string} buttonId
 * @param {string} inputId
 * @param {Use} use
 */
export function onPick(buttonId, inputId, use) {
  const input = byId(inputId, HTMLInputElement);
  onClick(buttonId, () => input.click());
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) use(await textOf(file));
    input.value = "";
  });
}

/** @param {(text: string, fileName: string) => unknown} use */
export function onDrop(use) {
  /** @param {boolean} on */
  const highlight = (on) => document.body.classList.toggle("dropping", on);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  addEventListener("dragleave", () => highlight(false));
  addEventListener("drop", async (event) => {
    highlight(false);
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    use(await textOf(file), file.name);
  });
}
