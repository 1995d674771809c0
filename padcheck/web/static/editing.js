// What the keyboard, the keypad and the pointer all do to the grid.

import { announce } from "./dom.js";
import { changed, differences, editable, layerOf, marksOf, nameOf } from "./grid.js";
import { keep, latestGrid } from "./puzzles.js";
import { isRoute, withCell, withLine } from "./routes.js";
import { opened, update } from "./state.js";

const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];

/**
 * Makes the changes and saves the grid. Gives the changes that take them back.
 * @param {(grid: Grid) => Change[]} changesTo
 */
function apply(changesTo) {
  const before = latestGrid();
  const grid = changed(before, changesTo(before));
  const back = differences(grid, before);
  if (back.length) {
    update({ grid, pointed: [] });
    keep(grid);
  }
  return back;
}

/** Whether the latest step belongs to the stroke or the number that is being entered. */
let isStepOpen = false;

/**
 * @param {(grid: Grid) => Change[]} changesTo
 * @param {boolean} [continued] whether it is undone together with the edit before it
 */
function edit(changesTo, continued = false) {
  const { cursor, layer, undos } = opened();
  isStepOpen &&= continued;
  const changes = apply(changesTo);
  if (!changes.length) return;
  const last = isStepOpen ? undos.at(-1) : undefined;
  const step = last ? { ...last, changes: [...changes, ...last.changes] } : { changes, cursor, layer };
  update({ undos: [...undos.slice(0, last ? -1 : undefined), step], redos: [] });
  isStepOpen = true;
}

/** Makes the next edit a step of its own, though it is continued. */
export function beginStep() {
  isStepOpen = false;
}

/**
 * @param {"undos" | "redos"} from
 * @param {"undos" | "redos"} to
 */
function retrace(from, to) {
  const before = opened();
  const step = before[from].at(-1);
  if (!step) return;
  const back = { changes: apply(() => step.changes), cursor: before.cursor, layer: before.layer };
  if (step.layer !== before.layer) pickUp(step.layer);
  update({ [from]: before[from].slice(0, -1), [to]: [...before[to], back], cursor: step.cursor });
  beginStep();
}

export const undo = () => retrace("undos", "redos");
export const redo = () => retrace("redos", "undos");
export const clear = () => edit((grid) => differences(grid, { digits: grid.digits.map(() => null), layers: [] }));

/** @param {Grid} given a grid as padcheck gives it */
export const fillIn = (given) => edit((grid) => differences(grid, editable(given, opened().puzzle.view)));

/**
 * Goes on by `step` past any holes, and stays where the board ends first.
 * @param {Cell} cell
 */
export function moveTo(cell, step = 1) {
  const { holes, givens } = opened().puzzle.view;
  while (holes.includes(cell)) cell += step;
  if (cell in givens) update({ cursor: cell });
}

/**
 * Takes a layer's brush in hand, or digits for null.
 * @param {string | null} layer
 */
export function pickUp(layer) {
  update({ layer, brush: layer ? brushesOf(layer)[0] : "" });
}

/** The layer that is painted, unless digits or second digits are entered. */
export function paintedLayer() {
  const { puzzle, layer: name } = opened();
  const layer = name === null ? null : layerOf(puzzle.view, name);
  return layer?.type === "digits" ? null : layer;
}

/** @param {string} name */
export function brushesOf(name) {
  const { puzzle, grid } = opened();
  const layer = layerOf(puzzle.view, name);
  if (isRoute(layer)) return ["#"];
  const regions = LETTERS.slice(0, Math.ceil(grid.digits.length / puzzle.view.digits.length));
  const usual = layer.type === "regions" ? regions : layer.marks.length ? layer.marks : ["#"];
  return [...new Set([...usual, ...marksOf(grid, name).filter(Boolean)])];
}

/**
 * Writes a digit, or a second digit if that tool is in hand. A given stays as it is.
 * @param {Cell} cell
 * @param {number | null} digit
 */
export function write(cell, digit, continued = false) {
  const { puzzle, layer } = opened();
  const given = layer ? null : puzzle.view.givens[cell];
  edit(
    () => [layer ? { cell, layer, to: `${digit ?? ""}` } : { cell, layer: null, to: given === null ? digit : null }],
    continued,
  );
  announce(`${nameOf(puzzle.view, cell)} is ${given === null ? (digit ?? "blank") : `the given ${given}`}`);
}

/**
 * Writes at the cursor and moves on, so that whole rows can be entered.
 * @param {number | null} digit
 */
export function enter(digit) {
  const { cursor, layer } = opened();
  write(cursor, digit);
  if (!layer) moveTo(cursor + 1);
}

/** Erases at the cursor, or the cell before it if there is nothing to erase. */
export function eraseBack() {
  const { grid, cursor, layer } = opened();
  if (!layer && grid.digits[cursor] === null) moveTo(cursor - 1, -1);
  write(opened().cursor, null);
}

/**
 * @param {Layer} layer
 * @param {(marks: string[]) => string[]} marked
 * @param {boolean} continued
 */
function mark({ name }, marked, continued) {
  edit((grid) => marked(marksOf(grid, name)).map((to, cell) => ({ cell, layer: name, to })), continued);
}

/**
 * Paints the cell at the cursor. An empty mark erases.
 * @param {Layer} layer
 * @param {string} to
 */
export function paint(layer, to, continued = false) {
  const { cursor } = opened();
  mark(layer, (marks) => (isRoute(layer) ? withCell(marks, cursor, Boolean(to)) : marks.with(cursor, to)), continued);
}

/**
 * The brush, or the eraser where the cell at the cursor has the brush's mark already.
 * @param {Layer} layer
 */
export function toggled(layer) {
  const { grid, cursor, brush } = opened();
  const held = marksOf(grid, layer.name)[cursor];
  return held === brush || (held && isRoute(layer)) ? "" : brush;
}

/**
 * Moves the cursor to a cell, and paints on the way. On a loop or path that draws or rubs out a line.
 * @param {Layer} layer
 * @param {Cell} cell
 * @param {string} to
 */
export function paintOn(layer, cell, to) {
  const { puzzle, cursor } = opened();
  const { cols } = puzzle.view;
  const [down, across] = [Math.floor(cell / cols) - Math.floor(cursor / cols), (cell % cols) - (cursor % cols)];
  const squares = { diagonal: [2], king: [1, 2], knight: [5] }[layer.move] ?? [1];
  const isLine = isRoute(layer) && squares.includes(down ** 2 + across ** 2);
  if (isLine) mark(layer, (marks) => withLine(marks, [cursor, cell], Boolean(to)), true);
  else paint(layer, to, true);
  moveTo(cell);
  if (!isLine) paint(layer, to, true);
}
