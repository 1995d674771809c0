// The board: the server's picture, under a grid of cells that show the answer and the findings.

import { cluesByCell } from "./clues.js";
import { byId, element, fill } from "./dom.js";
import { wash } from "./hues.js";
import { isMark, REGIONS } from "./work.js";

const PIXELS_PER_CELL = 64;
const MOST_SPOKEN = 12;

/** Small print for the eye alone, since the cell's label says it in words. */
const badge = (kind, text) => element("span", { class: kind, "data-text": text });

export class Board {
  #work;
  #report = null;
  #fogged = new Set();
  cursor;

  constructor(work) {
    this.#work = work;
    const { rows, cols } = work.puzzle;
    this.cursor = work.isHole.indexOf(false);
    this.cells = work.givens.map((_, cell) =>
      work.isHole[cell]
        ? element("div", { role: "gridcell", "aria-disabled": "true", "aria-label": `${work.nameOf(cell)}, hole` })
        : element("div", { role: "gridcell", tabindex: cell === this.cursor ? 0 : -1, "data-cell": work.nameOf(cell) }),
    );
    const row = (_, index) => element("div", { role: "row" }, this.cells.slice(index * cols, (index + 1) * cols));
    fill(byId("grid"), Array.from({ length: rows }, row));
    byId("grid").style.setProperty("--cols", cols);
  }

  /** Takes the reply of /api/picture, whose SVG has the board's corner at 0,0. */
  showPicture({ svg, fogged }) {
    const [left, top, width, height] = svg.match(/viewBox="([^"]*)"/)[1].split(" ").map(Number);
    const { rows, cols } = this.#work.puzzle;
    const picture = byId("picture");
    URL.revokeObjectURL(picture.src);
    // As an image, an SVG can neither run a script nor fetch anything.
    picture.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    byId("board").style.setProperty("--shape", width / height);
    Object.assign(byId("grid").style, {
      left: `${(-100 * left) / width}%`,
      top: `${(-100 * top) / height}%`,
      width: `${(100 * cols * PIXELS_PER_CELL) / width}%`,
      height: `${(100 * rows * PIXELS_PER_CELL) / height}%`,
    });
    this.#fogged = new Set(fogged);
    const clues = cluesByCell(this.foggy ? [] : this.#work.puzzle.constraints);
    for (const node of this.cells) {
      node.ariaDescription = clues.get(node.dataset.cell)?.slice(0, MOST_SPOKEN).join("; ") ?? null;
    }
    this.draw();
  }

  get foggy() {
    return this.#fogged.size > 0;
  }

  showReport(report) {
    this.#report = report;
    this.pointOut([]);
    this.draw();
  }

  /** Makes the named cells stand out, while a finding or a rule is pointed at. */
  pointOut(names) {
    for (const node of this.cells) node.toggleAttribute("data-pointed", names.includes(node.dataset.cell));
  }

  moveTo(cell, { focus = true } = {}) {
    this.cells[this.cursor].tabIndex = -1;
    this.cursor = cell;
    this.cells[cell].tabIndex = 0;
    if (focus) this.cells[cell].focus();
  }

  /** The cell's given, unless fog hides it. */
  visibleGiven(cell) {
    return this.#fogged.has(this.#work.nameOf(cell)) ? null : this.#work.givens[cell];
  }

  draw() {
    const report = this.#report;
    const cellsOf = (violations = []) => new Set(violations.flatMap((violation) => violation.cells));
    const findings = { broken: cellsOf(report?.violations), suspected: cellsOf(report?.suspected) };
    // A report adds the layers that padcheck worked out: regions, or who controls each cell.
    const derived = Object.entries(report?.answer.layers ?? {}).map(([name, rows]) => [name, rows.flat()]);
    const layers = new Map([...this.#work.layers, ...derived]);
    this.cells.forEach((node, cell) => this.#drawCell(node, cell, layers, findings));
  }

  #drawCell(node, cell, layers, { broken, suspected }) {
    if (this.#work.isHole[cell]) return;
    const name = node.dataset.cell;
    const [digit, given] = [this.#work.digits[cell], this.visibleGiven(cell)];
    const marks = [...layers].map(([layer, all]) => [layer, all[cell]]).filter(([, mark]) => isMark(mark));
    const places = (this.#report?.code?.cells ?? []).flatMap((other, index) => (other === name ? [index + 1] : []));
    const fault = broken.has(name) ? "broken" : suspected.has(name) ? "suspected" : "";

    const washes = marks.map(([layer, mark]) => `linear-gradient(${wash(layer, mark)} 0 0)`);
    node.style.backgroundImage = washes.join();
    node.className = [fault, ...this.#borders(cell, layers.get(REGIONS))].join(" ").trim();
    node.setAttribute("aria-invalid", fault === "broken");
    node.setAttribute("aria-readonly", given !== null);
    const digitClass = `digit${digit > 9 ? " wide" : ""}${given === null ? "" : " covering"}`;
    fill(
      node,
      digit !== null && element("span", { class: digitClass }, String(digit)),
      marks.length && badge("marks", marks.map(([, mark]) => [...mark][0]).join("")),
      places.length && badge("place", places.join()),
    );
    const spoken = [
      name,
      digit ?? (given !== null ? `given ${given}` : this.#fogged.has(name) ? "under fog" : "blank"),
      ...marks.map(([layer, mark]) => `${layer} ${mark}`),
      ...({ broken: ["breaks a rule"], suspected: ["may break a rule"] }[fault] ?? []),
      ...places.map((place) => `digit ${place} of the code`),
    ];
    node.setAttribute("aria-label", spoken.join(", "));
  }

  #borders(cell, regions) {
    if (!isMark(regions?.[cell])) return [];
    const { cols } = this.#work.puzzle;
    const beyond = {
      top: cell - cols,
      bottom: cell + cols,
      left: cell % cols ? cell - 1 : -1,
      right: (cell + 1) % cols ? cell + 1 : -1,
    };
    return Object.keys(beyond).filter((side) => regions[beyond[side]] !== regions[cell]);
  }
}
