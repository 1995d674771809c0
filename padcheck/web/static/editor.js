// Entering an answer with the keyboard, the keypad or the pointer. One tool is in hand: digits, or a layer's brush.

import { announce, byId, capitalised, element, fill } from "./dom.js";
import { wash } from "./hues.js";
import { isMark, REGIONS } from "./work.js";

const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const DIGITS_HINT = "Pick a cell, then type whole rows, givens included.";
const PAINT_HINT = "Drag to paint, or use Space and Shift+arrows.";

export class Editor {
  #work;
  #board;
  #layer = null;
  #brush = "";
  /** The first figure of what may become a two-figure digit. */
  #pending = "";
  #stroke = null;

  /** The listeners last until `signal` aborts. */
  constructor(work, board, signal) {
    this.#work = work;
    this.#board = board;
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
    on(byId("grid"), "keydown", (event) => this.#onKey(event));
    // A screen reader can put the focus on a cell by itself.
    on(byId("grid"), "focusin", ({ target }) => this.#move(board.cells.indexOf(target)));
    on(byId("grid"), "pointerdown", (event) => this.#onPointerDown(event));
    on(window, "pointermove", (event) => this.#onPointerMove(event));
    for (const type of ["pointerup", "pointercancel"]) on(window, type, () => (this.#stroke = null));
    on(byId("undo"), "click", () => work.undo());
    on(byId("clear"), "click", () => work.clear());
    on(work, "change", () => this.#drawTools());
    this.pickUp(null);
  }

  /** Takes a layer's brush in hand, or digits for null. */
  pickUp(layer) {
    this.#layer = layer;
    this.#brush = layer && this.#brushes()[0];
    this.#drawTools();
  }

  #brushes() {
    const { puzzle, layers } = this.#work;
    const count = Math.ceil((puzzle.rows * puzzle.cols) / puzzle.digit_set.length);
    const own = puzzle.layers.find((layer) => layer.name === this.#layer);
    const declared = own?.type === "digits" ? puzzle.digit_set.map(String) : (own?.marks ?? []);
    const usual = this.#layer === REGIONS ? LETTERS.slice(0, count) : declared.length ? declared : "#";
    return [...new Set([...usual, ...layers.get(this.#layer).filter(isMark)])];
  }

  #drawTools() {
    if (this.#layer && !this.#work.layers.has(this.#layer)) return this.pickUp(null);
    const tool = (layer) => {
      const button = { label: capitalised(layer ?? "digits"), pressed: layer === this.#layer };
      return { ...button, action: () => this.pickUp(layer) };
    };
    setButtons(byId("tools"), [null, ...this.#work.layers.keys()].map(tool));
    setButtons(byId("keys"), this.#layer ? this.#brushKeys() : this.#digitKeys());
    byId("tools").hidden = this.#work.layers.size === 0;
    byId("tool-hint").textContent = this.#layer ? PAINT_HINT : DIGITS_HINT;
    byId("grid").classList.toggle("painting", Boolean(this.#layer));
    byId("undo").setAttribute("aria-disabled", !this.#work.canUndo);
    byId("clear").setAttribute("aria-disabled", this.#work.isBlank);
  }

  #digitKeys() {
    const key = (digit) => ({ label: String(digit), action: () => this.#enter(digit) });
    return [...this.#work.puzzle.digit_set.map(key), { label: "Erase", action: () => this.#eraseBack() }];
  }

  #brushKeys() {
    return [...this.#brushes(), ""].map((mark) => ({
      label: mark || "Erase",
      pressed: mark === this.#brush,
      colour: mark && wash(this.#layer, mark),
      action: () => this.#dip(mark),
    }));
  }

  #dip(mark) {
    this.#brush = mark;
    this.#drawTools();
  }

  /** Goes on by `step` past any holes, and stays where the board ends first. */
  #move(cell, step = 1) {
    this.#pending = "";
    const { isHole } = this.#work;
    while (isHole[cell]) cell += step;
    // The focus stays on the keypad for those who use it, with the cursor going on ahead.
    const focus = !byId("keys").contains(document.activeElement);
    this.#board.moveTo(cell in isHole ? cell : this.#board.cursor, { focus });
  }

  #write(digit) {
    const cell = this.#board.cursor;
    const given = this.#board.visibleGiven(cell);
    this.#work.setDigit(cell, given === null ? digit : null);
    if (digit !== null) announce(`${this.#work.nameOf(cell)} is ${given === null ? digit : `the given ${given}`}`);
  }

  #enter(digit) {
    this.#write(digit);
    this.#move(this.#board.cursor + 1);
  }

  #type(figure) {
    const digits = this.#work.puzzle.digit_set.map(String);
    const begins = (text) => digits.some((digit) => digit.startsWith(text));
    if (this.#pending && !begins(this.#pending + figure)) this.#move(this.#board.cursor + 1);
    const text = this.#pending + figure;
    if (digits.some((digit) => digit !== text && digit.startsWith(text))) {
      this.#write(Number(text));
      this.#pending = text;
    } else {
      this.#enter(Number(text));
    }
  }

  #eraseBack() {
    const { cursor } = this.#board;
    this.#move(this.#work.digits[cursor] === null ? cursor - 1 : cursor, -1);
    this.#write(null);
  }

  #paint(mark, continued = false) {
    this.#work.setMark(this.#layer, this.#board.cursor, mark, continued);
  }

  /** The brush, or the eraser where the cell has the brush's mark already. */
  #toggled() {
    return this.#work.layers.get(this.#layer)[this.#board.cursor] === this.#brush ? "" : this.#brush;
  }

  #onKey(event) {
    const command = event.ctrlKey || event.metaKey;
    if (command && event.key === "z") this.#work.undo();
    else if (command || event.altKey) return;
    else if (!(this.#navigate(event) || (this.#layer ? this.#paintKey(event) : this.#digitKey(event)))) return;
    event.preventDefault();
  }

  #navigate({ key, shiftKey }) {
    const { rows, cols } = this.#work.puzzle;
    const [down, right] = { ...STEPS, Home: [0, -cols], End: [0, cols] }[key] ?? [];
    if (down === undefined) return false;
    const { cursor } = this.#board;
    const painting = shiftKey && this.#layer;
    if (painting) this.#paint(this.#brush);
    const ahead = [];
    for (let row = Math.floor(cursor / cols), col = cursor % cols; row >= 0 && row < rows && col >= 0 && col < cols; ) {
      if (!this.#work.isHole[row * cols + col]) ahead.push(row * cols + col);
      [row, col] = [row + down, col + Math.sign(right)];
    }
    this.#move(ahead[Math.min(Math.abs(down + right), ahead.length - 1)]);
    if (painting) this.#paint(this.#brush);
    return true;
  }

  #digitKey({ key }) {
    if (/^[0-9]$/.test(key)) this.#type(key);
    else if (key === " " || key === ".") this.#move(this.#board.cursor + 1);
    else if (key === "Backspace") this.#eraseBack();
    else if (key === "Delete") this.#write(null);
    else if (key === "Enter") byId("check").click();
    else return false;
    return true;
  }

  #paintKey({ key }) {
    if (key === " " || key === "Enter") this.#paint(this.#toggled());
    else if (key === "Backspace" || key === "Delete") this.#paint("");
    else if (/^[\p{L}#]$/u.test(key)) {
      const letter = key.toUpperCase();
      const brushes = this.#brushes();
      this.#dip(brushes.find((mark) => mark.toUpperCase().startsWith(letter)) ?? letter);
      this.#paint(this.#brush);
    } else return false;
    announce(this.#board.cells[this.#board.cursor].getAttribute("aria-label"));
    return true;
  }

  #cellAt({ clientX, clientY }) {
    const cell = this.#board.cells.indexOf(document.elementFromPoint(clientX, clientY));
    return this.#work.isHole[cell] ? -1 : cell;
  }

  #onPointerDown(event) {
    const cell = this.#cellAt(event);
    if (cell < 0 || event.button) return;
    this.#move(cell);
    if (!this.#layer) return;
    this.#stroke = { mark: this.#toggled(), begun: false };
    this.#continueStroke();
  }

  #onPointerMove(event) {
    const cell = this.#stroke ? this.#cellAt(event) : -1;
    if (cell < 0 || cell === this.#board.cursor) return;
    this.#move(cell);
    this.#continueStroke();
  }

  #continueStroke() {
    const { mark, begun } = this.#stroke;
    if (this.#work.layers.get(this.#layer)[this.#board.cursor] === mark) return;
    this.#paint(mark, begun);
    this.#stroke.begun = true;
  }
}

/** Reuses the buttons that are there, so that the one in focus keeps it. */
function setButtons(group, buttons) {
  if (group.children.length !== buttons.length) fill(group, buttons.map(() => element("button", { type: "button" })));
  buttons.forEach(({ label, pressed, colour, action }, index) => {
    const button = group.children[index];
    button.textContent = label;
    button.ariaPressed = pressed ?? null;
    button.style.backgroundColor = colour || "";
    button.classList.toggle("word", label.length > 2);
    button.onclick = action;
  });
}
