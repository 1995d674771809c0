// The solver's grid as a value: no function here changes one.

import { isRoute, linked, numbered } from "./routes.js";

export const REGIONS = "regions";

/**
 * @param {View} view
 * @param {Cell} cell
 */
export const nameOf = ({ cols }, cell) => `r${Math.floor(cell / cols) + 1}c${(cell % cols) + 1}`;

/**
 * @param {Grid} grid
 * @param {string} layer
 */
export const marksOf = (grid, layer) => grid.layers.find(([name]) => name === layer)?.[1] ?? grid.digits.map(() => "");

/** @param {Grid} grid */
export const isBlank = ({ digits, layers }) => digits.every((digit) => digit === null) && !layers.length;

/** @type {Map<string, Layer["type"]>} */
const TYPES_BY_NAME = new Map([
  [REGIONS, "regions"],
  ["loop", "loop"],
  ["path", "path"],
  ["snake", "path"],
]);

/**
 * The puzzle's layer of that name, or else one of the solver's own.
 * @param {View} view
 * @param {string} name
 * @returns {Layer}
 */
export function layerOf(view, name) {
  const type = TYPES_BY_NAME.get(name) ?? "marks";
  const own = { name, label: name.replaceAll("_", " "), type, derived: false, marks: [], move: "king" };
  return view.layers.find((layer) => layer.name === name) ?? own;
}

/**
 * The grid with the changes made. A layer lasts as long as it has a mark.
 * @param {Grid} grid
 * @param {Change[]} changes
 * @returns {Grid}
 */
export function changed(grid, changes) {
  const digits = [...grid.digits];
  const layers = new Map(grid.layers.map(([name, marks]) => [name, [...marks]]));
  for (const change of changes) {
    if (change.layer === null) digits[change.cell] = change.to;
    else {
      const marks = layers.get(change.layer) ?? digits.map(() => "");
      marks[change.cell] = change.to;
      layers.set(change.layer, marks);
    }
  }
  return { digits, layers: [...layers].filter(([, marks]) => marks.some(Boolean)) };
}

/**
 * The changes that turn one grid into the other.
 * @param {Grid} from
 * @param {Grid} into
 * @returns {Change[]}
 */
export function differences(from, into) {
  const names = new Set([...from.layers, ...into.layers].map(([name]) => name));
  const marks = [...names].flatMap((layer) => {
    const before = marksOf(from, layer);
    return marksOf(into, layer).flatMap((to, cell) => (to === before[cell] ? [] : [{ cell, layer, to }]));
  });
  return [
    ...into.digits.flatMap((to, cell) => (to === from.digits[cell] ? [] : [{ cell, layer: null, to }])),
    ...marks,
  ];
}

/**
 * A grid as padcheck gives it, in the form in which the page edits it.
 * @param {Grid} grid
 * @param {View} view
 * @returns {Grid}
 */
export function editable({ digits, layers }, view) {
  return {
    digits: digits.map((digit, cell) => (digit === view.givens[cell] ? null : digit)),
    layers: layers.map(([name, marks]) => {
      const layer = layerOf(view, name);
      return [name, isRoute(layer) ? linked(marks, layer) : marks];
    }),
  };
}

/**
 * The grid as the text of an answer. Layers without a mark are left out, so that padcheck works them out.
 * @param {Grid} grid
 * @param {View} view
 */
export function asAnswer(grid, view) {
  const { rows, cols, givens, holes } = view;
  const digits = grid.digits.map((digit, cell) => digit ?? givens[cell]);
  const isFull = digits.every((digit, cell) => digit !== null || holes.includes(cell));
  /** @param {unknown[]} flat */
  const inRows = (flat) => Array.from({ length: rows }, (_, row) => flat.slice(row * cols, (row + 1) * cols));
  const layers = grid.layers.map(([name, marks]) => {
    const layer = layerOf(view, name);
    // While digits are missing, a cell without a mark may yet get one. Every cell belongs to some region.
    const isOpen = layer.type === "regions" || (!isFull && layer.type !== "digits" && view.layers.includes(layer));
    const written = isRoute(layer) ? (numbered(marks, layer) ?? marks.map((mark) => mark && "#")) : marks;
    return [name, inRows(written.map((mark, cell) => mark || (isOpen && !holes.includes(cell) ? "?" : ".")))];
  });
  return JSON.stringify({ digits: inRows(digits), layers: Object.fromEntries(layers) });
}
