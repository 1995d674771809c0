// The board: padcheck's picture, under a grid of cells that show the answer and what was found in it.

import { byId, element, fill } from "./dom.js";
import { editable, layerOf, nameOf } from "./grid.js";
import { wash } from "./hues.js";
import { isRoute, linesOf } from "./routes.js";
import { opened, update, watchOpen } from "./state.js";

const PIXELS_PER_CELL = 64;
const grid = byId("grid");

/** @type {HTMLElement[]} */
let nodes = [];

export const focusCursor = () => nodes[opened().cursor].focus({ preventScroll: true });
export const showBoard = () => byId("board-place").scrollIntoView({ block: "nearest" });

// A screen reader can put the focus on a cell by itself.
grid.addEventListener("focusin", ({ target }) => update({ cursor: nodes.findIndex((node) => node === target) }));

watchOpen(
  ({ puzzle }) => [puzzle.view],
  ({ puzzle: { view } }) => {
    const hadFocus = grid.contains(document.activeElement);
    layOut(view);
    showPicture(view);
    if (hadFocus) queueMicrotask(focusCursor);
  },
);

watchOpen(
  ({ puzzle, cursor }) => [puzzle.view, cursor],
  ({ cursor }) => {
    for (const [cell, node] of nodes.entries()) if (node.dataset.cell) node.tabIndex = cell === cursor ? 0 : -1;
    if (grid.contains(document.activeElement)) focusCursor();
  },
);

watchOpen(
  ({ puzzle, pointed }) => [puzzle.view, pointed],
  ({ pointed }) => nodes.forEach((node, cell) => node.toggleAttribute("data-pointed", pointed.includes(cell))),
);

watchOpen(
  ({ puzzle, grid, results }) => [puzzle.view, grid, results.check?.reply, results.candidates?.reply],
  ({ puzzle: { view }, grid, results }) => {
    const report = results.check?.reply;
    const found = editable({ digits: [], layers: report?.layers ?? [] }, view).layers;
    // Of a line that is not finished, padcheck is told only the cells.
    const drawn = grid.layers.filter(([name]) => isRoute(layerOf(view, name)));
    /** @type {[Layer, string[]][]} */
    const layers = [...new Map([...grid.layers, ...found, ...drawn])].map(([name, marks]) => [
      layerOf(view, name),
      marks,
    ]);
    for (const [cell, node] of nodes.entries()) {
      const candidates = results.candidates?.reply?.digits[cell] ?? [];
      if (node.dataset.cell) drawCell(view, cell, grid.digits[cell], candidates, layers, report);
    }
    drawLines(view, layers);
  },
);

/** @param {View} view */
function layOut(view) {
  const { rows, cols, holes, givens, spoken } = view;
  nodes = givens.map((_, cell) =>
    holes.includes(cell)
      ? element("div", { role: "gridcell", "aria-disabled": "true", "aria-label": `${nameOf(view, cell)}, hole` })
      : element("div", { role: "gridcell", "data-cell": nameOf(view, cell), "aria-description": spoken[cell] }),
  );
  const rowsOfNodes = Array.from({ length: rows }, (_, row) => nodes.slice(row * cols, (row + 1) * cols));
  fill(grid, ...rowsOfNodes.map((row) => element("div", { role: "row" }, ...row)));
  grid.style.setProperty("--cols", String(cols));
}

/**
 * The picture has the board's corner at 0,0.
 * @param {View} view
 */
function showPicture({ svg, rows, cols }) {
  const [left, top, width, height] = (svg.match(/viewBox="([^"]*)"/)?.[1] ?? "").split(" ").map(Number);
  const picture = byId("picture", HTMLImageElement);
  URL.revokeObjectURL(picture.src);
  // As an image, an SVG can neither run a script nor fetch anything.
  picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  byId("board-place").style.setProperty("--shape", String(width / height));
  Object.assign(byId("cells").style, {
    left: `${(-100 * left) / width}%`,
    top: `${(-100 * top) / height}%`,
    width: `${(100 * cols * PIXELS_PER_CELL) / width}%`,
    height: `${(100 * rows * PIXELS_PER_CELL) / height}%`,
  });
}

/**
 * Small print for the eye alone, since the cell's label says it in words.
 * @param {string} kind
 * @param {string} text
 */
const smallPrint = (kind, text) => text && element("span", { class: kind, "data-text": text });

/**
 * @param {View} view
 * @param {Cell} cell
 * @param {number | null} entered
 * @param {number[]} candidates
 * @param {[Layer, string[]][]} layers
 * @param {Report | undefined} report
 */
function drawCell(view, cell, entered, candidates, layers, report) {
  const [node, given] = [nodes[cell], view.givens[cell]];
  const held = layers.filter(([, marks]) => marks[cell]).map(([layer, marks]) => ({ layer, mark: marks[cell] }));
  const painted = held.filter(({ layer }) => layer.type !== "digits" && !isRoute(layer));
  const second = held.find(({ layer }) => layer.type === "digits")?.mark;
  const digit = second
    ? [entered ?? given ?? "", second].join(second.length > 1 ? "/" : "")
    : `${entered === given ? "" : (entered ?? "")}`;
  const pencilled = digit || given !== null ? [] : candidates;
  const places = (report?.code?.cells ?? []).flatMap((other, index) => (other === cell ? [index + 1] : []));
  const fault = report?.broken.includes(cell) ? "broken" : report?.suspected.includes(cell) ? "suspected" : "";

  node.style.backgroundImage = painted.map(({ layer, mark }) => `linear-gradient(${wash(layer, mark)} 0 0)`).join();
  node.className = [fault, ...bordersOf(view, cell, layers)].join(" ").trim();
  node.ariaInvalid = String(fault === "broken");
  node.ariaReadOnly = String(given !== null);
  fill(
    node,
    digit && element("span", { class: `digit${digit[1] ? " wide" : ""}${given === null ? "" : " covering"}` }, digit),
    smallPrint(
      `pencilled${pencilled.length > 9 ? " many" : ""}`,
      pencilled.join(view.digits.some((it) => it > 9) ? " " : ""),
    ),
    smallPrint("marks", painted.map(({ mark }) => (mark === "#" && !painted[1] ? "" : [...mark][0])).join("")),
    smallPrint("place", places.join()),
  );
  node.ariaLabel = [
    node.dataset.cell,
    entered ?? (given !== null ? `given ${given}` : view.fogged.includes(cell) ? "under fog" : "blank"),
    ...held.map(({ layer, mark }) => (mark.startsWith("#") ? layer.label : `${layer.label} ${mark}`)),
    ...(pencilled.length ? [`may be ${pencilled.join(" or ")}`] : []),
    ...(fault ? [fault === "broken" ? "breaks a rule" : "may break a rule"] : []),
    ...places.map((place) => `digit ${place} of the code`),
  ].join(", ");
}

/**
 * The sides on which the cell's drawn region ends.
 * @param {View} view
 * @param {Cell} cell
 * @param {[Layer, string[]][]} layers
 */
function bordersOf({ cols }, cell, layers) {
  const regions = layers.find(([{ type }]) => type === "regions")?.[1];
  if (!regions?.[cell]) return [];
  const [left, right] = [cell % cols ? cell - 1 : -1, (cell + 1) % cols ? cell + 1 : -1];
  const beyond = Object.entries({ top: cell - cols, bottom: cell + cols, left, right });
  return beyond.filter(([, other]) => regions[other] !== regions[cell]).map(([side]) => side);
}

/**
 * @param {View} view
 * @param {[Layer, string[]][]} layers
 */
function drawLines({ rows, cols }, layers) {
  /** @param {Cell} cell */
  const middle = (cell) => `${(cell % cols) + 0.5} ${Math.floor(cell / cols) + 0.5}`;
  const routes = layers.filter(([layer]) => isRoute(layer)).map(([, marks]) => marks);
  const lines = routes.flatMap(linesOf);
  const lone = routes.flatMap((marks) =>
    marks.flatMap((mark, cell) => (mark && !lines.flat().includes(cell) ? [cell] : [])),
  );
  byId("lines", SVGSVGElement).setAttribute("viewBox", `0 0 ${cols} ${rows}`);
  byId("joined", SVGPathElement).setAttribute(
    "d",
    lines.map(([from, to]) => `M${middle(from)}L${middle(to)}`).join(""),
  );
  byId("lone", SVGPathElement).setAttribute("d", lone.map((cell) => `M${middle(cell)}h0`).join(""));
}
