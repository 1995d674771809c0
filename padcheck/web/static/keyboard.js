// The keys of the board.

import { announce, byId } from "./dom.js";
import * as editing from "./editing.js";
import { isRoute } from "./routes.js";
import { opened, update } from "./state.js";

/** @type {Record<string, [down: number, right: number] | undefined>} */
const STEPS = {
  ...{ ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] },
  ...{ Home: [0, -1], End: [0, 1] },
};
/** After a longer pause, a figure begins a new digit. */
const PAUSE_MILLISECONDS = 1500;

/**
 * The figure just entered, if it may be the first of two. It counts only while nothing else has happened.
 * @type {{ figure: string, cell: Cell, time: number, undos: Step[], cursor: Cell } | null}
 */
let pending = null;

byId("grid").addEventListener("keydown", (event) => {
  const { undos, cursor } = opened();
  const begun = pending?.undos === undos && pending.cursor === cursor ? pending : null;
  if (event.key !== "Shift") pending = null;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const layer = editing.paintedLayer();
  if (navigate(event, layer) || (layer ? paintKey(event.key, layer) : digitKey(event, begun))) event.preventDefault();
});

byId("desk").addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? editing.redo : editing.undo)();
});

/**
 * @param {KeyboardEvent} event
 * @param {Layer | null} layer
 */
function navigate({ key, shiftKey }, layer) {
  const step = STEPS[key];
  if (!step) return false;
  const { puzzle, cursor, brush } = opened();
  const { rows, cols, holes } = puzzle.view;
  const ahead = [];
  let [row, col] = [Math.floor(cursor / cols) + step[0], (cursor % cols) + step[1]];
  for (; row >= 0 && row < rows && col >= 0 && col < cols; [row, col] = [row + step[0], col + step[1]]) {
    if (!holes.includes(row * cols + col)) ahead.push(row * cols + col);
  }
  editing.beginStep();
  for (const cell of key.startsWith("Arrow") ? ahead.slice(0, 1) : ahead) {
    if (shiftKey && layer) editing.paintOn(layer, cell, brush);
    else editing.moveTo(cell);
  }
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @param {typeof pending} begun
 */
function digitKey({ key, timeStamp }, begun) {
  const { puzzle, cursor } = opened();
  const { digits } = puzzle.view;
  const lettered = /^[a-z]$/i.test(key) ? parseInt(key, 36) : NaN;
  if (/^\d$/.test(key)) typeFigure(key, timeStamp, begun);
  else if (digits.includes(lettered)) editing.enter(lettered);
  else if (key === " " || key === ".") editing.moveTo(cursor + Number(!begun || key === "."));
  else if (key === "Backspace") editing.eraseBack();
  else if (key === "Delete") editing.write(cursor, null);
  else if (key === "Enter") byId("check").click();
  else return false;
  return true;
}

/**
 * Each figure does at once what its key on the keypad does. A second one then makes a 1 into a 16.
 * @param {string} figure
 * @param {number} time
 * @param {typeof pending} begun
 */
function typeFigure(figure, time, begun) {
  const { puzzle, cursor: cell } = opened();
  const { digits } = puzzle.view;
  if (begun && time - begun.time < PAUSE_MILLISECONDS && digits.includes(Number(begun.figure + figure))) {
    return editing.write(begun.cell, Number(begun.figure + figure), true);
  }
  const mayGoOn = digits.some((digit) => digit > 9 && String(digit).startsWith(figure));
  const digit = digits.includes(Number(figure)) ? Number(figure) : null;
  // Where 0 is no digit it stands for a blank, as it does in a typed grid.
  if (digit === null && figure !== "0" && !mayGoOn) return announce(`${figure} is no digit of this puzzle`);
  editing.enter(digit);
  const { undos, cursor } = opened();
  if (mayGoOn) pending = { figure, cell, time, undos, cursor };
}

/**
 * @param {string} key
 * @param {Layer} layer
 */
function paintKey(key, layer) {
  if (key === " " || key === "Enter") editing.paint(layer, editing.toggled(layer));
  else if (key === "Backspace" || key === "Delete") editing.paint(layer, "");
  else if (/^[\p{L}\d#]$/u.test(key) && !isRoute(layer)) {
    const letter = key.toUpperCase();
    const known = editing.brushesOf(layer.name).find((mark) => mark.toUpperCase().startsWith(letter));
    const isFree = layer.type === "regions" || !opened().puzzle.view.layers.includes(layer);
    if (!known && !isFree) return false;
    update({ brush: known ?? letter });
    editing.paint(layer, known ?? letter);
  } else return false;
  announce(document.activeElement?.ariaLabel ?? "");
  return true;
}
