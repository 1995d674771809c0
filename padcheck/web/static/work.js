// The solver's answer in the making. Cells are numbered from 0 in reading order.

export const REGIONS = "regions";
const OFF = ".";
const UNDECIDED = "?";

/** Fires "change" after each edit. */
export class Work extends EventTarget {
  #history = [];

  constructor(puzzle, saved) {
    super();
    this.puzzle = puzzle;
    this.givens = puzzle.givens.flat();
    const holes = new Set(puzzle.holes);
    /** For each cell, whether the board has a hole in its place. */
    this.isHole = this.givens.map((_, cell) => holes.has(this.nameOf(cell)));
    this.#blank(puzzle.layers.filter((layer) => !layer.derived).map((layer) => layer.name));
    if (saved?.digits?.length === this.givens.length) this.#restore(saved);
  }

  /** What `constructor` takes as `saved`. */
  snapshot() {
    return structuredClone({ digits: this.digits, layers: [...this.layers] });
  }

  nameOf(cell) {
    return `r${Math.floor(cell / this.puzzle.cols) + 1}c${(cell % this.puzzle.cols) + 1}`;
  }

  get canUndo() {
    return this.#history.length > 0;
  }

  get isBlank() {
    return this.digits.every((digit) => digit === null) && this.#paintedLayers().length === 0;
  }

  setDigit(cell, digit) {
    if (this.digits[cell] !== digit) this.#edit(() => (this.digits[cell] = digit));
  }

  /** An empty mark erases. The later cells of one stroke are `continued`, and are undone with its first. */
  setMark(layer, cell, mark, continued = false) {
    const marks = this.layers.get(layer);
    if (marks[cell] !== mark) this.#edit(() => (marks[cell] = mark), continued);
  }

  addLayer(name) {
    if (!this.layers.has(name)) this.#edit(() => this.layers.set(name, this.givens.map(() => "")));
  }

  /** Takes over an answer as the API gives it. */
  replace(answer) {
    this.#edit(() => {
      this.#blank([...this.layers.keys()]);
      this.digits = answer.digits.flat().map((digit, cell) => (digit === this.givens[cell] ? null : digit));
      for (const [name, rows] of Object.entries(answer.layers)) {
        this.layers.set(name, rows.flat().map((mark) => (mark === blankMark(name) || mark === OFF ? "" : mark)));
      }
    });
  }

  clear() {
    if (!this.isBlank) this.#edit(() => this.#blank([...this.layers.keys()]));
  }

  undo() {
    if (!this.canUndo) return;
    this.#restore(this.#history.pop());
    this.dispatchEvent(new Event("change"));
  }

  /** The answer as text. A layer with no marks is left out, so that padcheck may work the regions out itself. */
  toString() {
    const { cols } = this.puzzle;
    const rows = (marks) => marks.map((mark, cell) => mark + ((cell + 1) % cols ? " " : "\n")).join("");
    const layers = this.#paintedLayers().map(
      ([name, marks]) => `${name}:\n${rows(marks.map((mark) => mark || blankMark(name)))}`,
    );
    return rows(this.digits.map((digit, cell) => digit ?? this.givens[cell] ?? OFF)) + layers.join("");
  }

  #paintedLayers() {
    return [...this.layers].filter(([, marks]) => marks.some(Boolean));
  }

  #blank(layerNames) {
    this.digits = this.givens.map(() => null);
    this.layers = new Map(layerNames.map((name) => [name, this.givens.map(() => "")]));
  }

  #restore({ digits, layers }) {
    this.digits = digits;
    this.layers = new Map(layers);
  }

  #edit(change, continued = false) {
    if (!continued) this.#history.push(this.snapshot());
    change();
    this.dispatchEvent(new Event("change"));
  }
}

/** An unpainted cell is not shaded, but it does belong to some region. */
const blankMark = (layer) => (layer === REGIONS ? UNDECIDED : OFF);

export const isMark = (mark) => Boolean(mark) && mark !== OFF && mark !== UNDECIDED;
