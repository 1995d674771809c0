// Loops and paths. The mark of a cell on one is "#", then the cells to which a line was drawn from it: "#12,20".

/** @typedef {[from: Cell, to: Cell]} Line */

/** @param {Layer} layer */
export const isRoute = ({ type }) => type === "loop" || type === "path";

/**
 * @param {string[]} marks
 * @returns {Line[]}
 */
export const linesOf = (marks) =>
  marks.flatMap((mark, from) =>
    (mark.match(/(?<=[#,])\d+/g) ?? []).map((to) => /** @type {Line} */ ([from, Number(to)])),
  );

/**
 * @param {boolean[]} isOn
 * @param {Line[]} lines
 */
const written = (isOn, lines) =>
  isOn.map((on, cell) => (on ? `#${lines.filter(([from]) => from === cell).map(([, to]) => to)}` : ""));

/**
 * @param {Line} line
 * @param {Line} other
 */
const isSame = (line, other) => line.every((cell) => other.includes(cell));

/**
 * @param {string[]} marks
 * @param {Line} line
 */
export const hasLine = (marks, line) => linesOf(marks).some((other) => isSame(line, other));

/**
 * Draws a line, or rubs it out together with any end that it leaves bare.
 * @param {string[]} marks
 * @param {Line} line
 * @param {boolean} drawn
 */
export function withLine(marks, line, drawn) {
  const lines = [...linesOf(marks).filter((other) => !isSame(line, other)), ...(drawn ? [line] : [])];
  const isOn = marks.map((mark, cell) => (line.includes(cell) ? lines.flat().includes(cell) : Boolean(mark)));
  return written(isOn, lines);
}

/**
 * Puts a cell on the route, or takes it off with its lines.
 * @param {string[]} marks
 * @param {Cell} cell
 * @param {boolean} on
 */
export function withCell(marks, cell, on) {
  const isOn = marks.map((mark, other) => (other === cell ? on : Boolean(mark)));
  return written(
    isOn,
    linesOf(marks).filter((line) => on || !line.includes(cell)),
  );
}

/**
 * The cells numbered along the route, as an answer has them. Null unless the lines join them all into one.
 * @param {string[]} marks
 * @param {Layer} layer
 */
export function numbered(marks, { type }) {
  const lines = linesOf(marks);
  const cells = marks.flatMap((mark, cell) => (mark ? [cell] : []));
  /** @param {Cell} cell */
  const beside = (cell) => lines.filter((line) => line.includes(cell)).map(([from, to]) => (from === cell ? to : from));
  if (
    lines.length !== cells.length - Number(type === "path") ||
    cells.some((cell) => beside(cell).length !== 2 && (type === "loop" || beside(cell).length !== 1))
  ) {
    return null;
  }
  /** @type {Cell[]} */
  const order = [];
  /** @type {Cell | undefined} */
  let next = cells.find((cell) => beside(cell).length === 1) ?? cells[0];
  for (; next !== undefined; next = beside(next).find((cell) => !order.includes(cell))) order.push(next);
  if (order.length < cells.length) return null;
  // It runs the way in which most of it was drawn.
  const forwards = lines.filter(([from, to]) => order.indexOf(from) < order.indexOf(to));
  if (2 * forwards.length < lines.length) order.reverse();
  return marks.map((mark, cell) => mark && String(order.indexOf(cell) + 1));
}

/**
 * The reverse of `numbered`. Cells that are only marked get no lines.
 * @param {string[]} marks
 * @param {Layer} layer
 */
export function linked(marks, { type }) {
  const order = marks.flatMap((mark, cell) => (mark ? [cell] : [])).sort((a, b) => Number(marks[a]) - Number(marks[b]));
  const isNumbered = new Set(marks.filter((mark) => /^\d+$/.test(mark))).size === order.length;
  const following = [...order.slice(1), ...(type === "loop" && order.length > 2 ? order.slice(0, 1) : [])];
  return written(marks.map(Boolean), isNumbered ? following.map((to, place) => [order[place], to]) : []);
}
