// Files that are picked, or dropped on the page.

import { byId } from "./dom.js";

/** Windows saves "Unicode" text as UTF-16, which `File.text` would garble. */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function onPick(buttonId, inputId, action) {
  const input = byId(inputId);
  byId(buttonId).addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    if (input.files.length) await action(input.files[0]);
    input.value = "";
  });
}

export function onDrop(action) {
  const highlight = (on) => document.body.classList.toggle("dropping", on);
  window.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  });
  window.addEventListener("dragleave", () => highlight(false));
  window.addEventListener("drop", (event) => {
    highlight(false);
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    action(event.dataTransfer.files[0]);
  });
}
