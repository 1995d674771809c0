// Text and files that are brought to an open puzzle: a grid, a replay, a script or another puzzle.

import { focusCursor, showBoard } from "./board.js";
import { announce, byId, onClick, onSubmit } from "./dom.js";
import { fillIn } from "./editing.js";
import { onDrop, onPick } from "./files.js";
import { showResult } from "./findings.js";
import { layerOf } from "./grid.js";
import { open } from "./puzzles.js";
import { ask, cancel } from "./questions.js";
import { putInEditor } from "./script.js";
import { opened, state, watch } from "./state.js";

const LONGEST_SHOWN = 20_000;
const dialog = byId("paste-dialog", HTMLDialogElement);
const field = byId("grid-text", HTMLTextAreaElement);
const lastGrid = byId("last-grid", HTMLInputElement);

/**
 * A text that cannot be used is shown with the reason, so that it can be mended.
 * @param {string} text
 */
export async function useText(text, isFile = false) {
  const read = await ask("read", { text, is_file: isFile, last_grid: lastGrid.checked });
  if (!read) {
    if (!state.results.read?.error) return;
    if (text.length <= LONGEST_SHOWN) field.value = text;
    return dialog.showModal();
  }
  dialog.close();
  if (!read.grid) return open(text.trim());
  fillIn(read.grid);
  showBoard();
  focusCursor();
  const layers = read.grid.layers.map(([name]) => layerOf(opened().puzzle.view, name).label);
  announce(`The grid is filled in${layers.length ? `, with its ${layers.join(" and ")}` : ""}.`);
}

showResult("read", "Reading…", () => []);
watch(
  ({ results }) => [results.read?.reply],
  ({ results }) => (byId("read-notes").textContent = results.read?.reply?.notes.join(" ") ?? ""),
);
watch(
  ({ puzzle }) => [puzzle?.key],
  () => {
    dialog.close();
    byId("paste-form", HTMLFormElement).reset();
  },
);

onClick("paste", () => {
  cancel("read");
  dialog.showModal();
});
onClick("close-paste", () => dialog.close());
onSubmit("paste-form", () => useText(field.value));
onPick("pick-answer", "answer-file", (text) => useText(text, true));
onDrop((text, name) =>
  !state.puzzle ? open(text) : name.endsWith(".rules") ? putInEditor(text) : useText(text, true),
);
document.addEventListener("paste", ({ clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (text && !document.activeElement?.matches("input[type=text], textarea")) (state.puzzle ? useText : open)(text);
});
