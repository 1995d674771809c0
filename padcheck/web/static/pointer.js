// The mouse or a finger on the board: a tap picks a cell, and a drag paints.

import { byId } from "./dom.js";
import * as editing from "./editing.js";
import { marksOf } from "./grid.js";
import { hasLine, isRoute } from "./routes.js";
import { opened } from "./state.js";

/** @typedef {[row: number, col: number]} Point in cells from the board's corner */

const SAMPLES_IN_A_CELL = 8;
/** A line that may run diagonally joins only cells whose middle was touched, and not those whose corner was cut. */
const REACH = 0.42;

/**
 * A route has no `mark` until the pointer leaves the first cell: along a line that is there, it rubs out.
 * @typedef {{ layer: Layer, mark: string | null, point: Point }} Stroke
 */

/** @type {Stroke | null} */
let stroke = null;
const grid = byId("grid");

/**
 * @param {PointerEvent} event
 * @returns {Point}
 */
function pointOf({ clientX, clientY }) {
  const { rows, cols } = opened().puzzle.view;
  const { left, top, width, height } = grid.getBoundingClientRect();
  return [((clientY - top) / height) * rows, ((clientX - left) / width) * cols];
}

/** @param {Point} point */
function cellAt([row, col]) {
  const { rows, cols, holes } = opened().puzzle.view;
  const cell = Math.floor(row) * cols + Math.floor(col);
  return row >= 0 && row < rows && col >= 0 && col < cols && !holes.includes(cell) ? cell : null;
}

grid.addEventListener("pointerdown", (event) => {
  const point = pointOf(event);
  const [cell, layer] = [cellAt(point), editing.paintedLayer()];
  if (cell === null || event.button || !event.isPrimary) return;
  editing.moveTo(cell);
  if (!layer) return;
  grid.setPointerCapture(event.pointerId);
  editing.beginStep();
  stroke = { layer, mark: isRoute(layer) ? null : editing.toggled(layer), point };
  if (stroke.mark !== null) editing.paint(layer, stroke.mark, true);
});

// A fast drag is reported only here and there, so the cells in between are filled in.
grid.addEventListener("pointermove", (event) => {
  const reported = event.getCoalescedEvents?.() ?? [];
  for (const point of (reported.length ? reported : [event]).map(pointOf)) {
    if (!stroke || !event.isPrimary) return;
    const [row, col] = stroke.point;
    const [down, right] = [point[0] - row, point[1] - col];
    const samples = Math.ceil(Math.hypot(down, right) * SAMPLES_IN_A_CELL);
    for (let at = 1; at <= samples; at++) pass(stroke, [row + (down * at) / samples, col + (right * at) / samples]);
    stroke.point = point;
  }
});

/**
 * @param {Stroke} stroke
 * @param {Point} point
 */
function pass(stroke, point) {
  const { layer } = stroke;
  const { grid, cursor, brush } = opened();
  const cell = cellAt(point);
  if (cell === null || cell === cursor) return;
  const isAtRim = Math.hypot((point[0] % 1) - 0.5, (point[1] % 1) - 0.5) > REACH;
  if (isAtRim && isRoute(layer) && layer.move !== "orthogonal") return;
  stroke.mark ??= hasLine(marksOf(grid, layer.name), [cursor, cell]) ? "" : brush;
  editing.paintOn(layer, cell, stroke.mark);
}

grid.addEventListener("pointerup", () => {
  if (stroke?.mark === null) editing.paint(stroke.layer, editing.toggled(stroke.layer));
});
grid.addEventListener("lostpointercapture", () => (stroke = null));
