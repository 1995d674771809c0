// The buttons under the board: the tools, their keys, Undo and Clear.

import { focusCursor, showBoard } from "./board.js";
import { byId, capitalised, element, fill, onClick, onSubmit } from "./dom.js";
import * as editing from "./editing.js";
import { isBlank, layerOf } from "./grid.js";
import { wash } from "./hues.js";
import { isRoute } from "./routes.js";
import { update, watchOpen } from "./state.js";

/** @typedef {{ label: string, action: () => void, pressed?: boolean, colour?: string }} Key */

// The board keeps the focus when a key is tapped. Whoever reached the key with Tab keeps it there.
byId("controls").addEventListener("mousedown", (event) => event.preventDefault());
byId("controls").addEventListener(
  "click",
  ({ detail }) => detail && !document.querySelector(":modal") && focusCursor(),
);
onClick("undo", editing.undo);
onClick("clear", editing.clear);

onSubmit("layer-form", () => {
  editing.pickUp(byId("layer-name", HTMLInputElement).value.toLowerCase());
  byId("layer-form", HTMLFormElement).reset();
  byId("more-layers").removeAttribute("open");
  showBoard();
  focusCursor();
});

watchOpen(
  ({ puzzle, grid, layer, brush }) => [puzzle, grid, layer, brush],
  ({ puzzle: { view }, grid, layer: held, brush }) => {
    const drawn = view.layers.filter(({ derived }) => !derived).map(({ name }) => name);
    const names = [...new Set([null, ...drawn, ...grid.layers.map(([name]) => name), held])];
    const tools = names.map((name) => ({
      label: capitalised(name ? layerOf(view, name).label : "digits"),
      pressed: name === held,
      action: () => editing.pickUp(name),
    }));
    const layer = editing.paintedLayer();
    setKeys(byId("tools"), tools);
    setKeys(byId("keys"), layer ? brushKeys(layer, brush) : digitKeys(view));
    byId("tools").hidden = names.length === 1;
    byId("tool-hint").textContent = hintFor(view, layer);
    byId("grid").classList.toggle("painting", Boolean(layer));
  },
);

watchOpen(
  ({ undos, grid }) => [undos, grid],
  ({ undos, grid }) => {
    byId("undo").ariaDisabled = String(!undos.length);
    byId("clear").ariaDisabled = String(isBlank(grid));
  },
);

/**
 * @param {View} view
 * @param {Layer | null} layer
 */
function hintFor({ digits }, layer) {
  if (layer && isRoute(layer)) return "Drag to draw a line, or along one to rub it out. Shift+arrows draw too.";
  if (layer) return "Drag to paint, or use Space and Shift+arrows.";
  const wide = digits.some((digit) => digit > 9) ? " Space parts a 1 and a 2 from a 12." : "";
  return `Pick a cell, then type whole rows, givens included.${wide}`;
}

/** @param {View} view */
const digitKeys = ({ digits }) => [
  ...digits.map((digit) => ({ label: String(digit), action: () => editing.enter(digit) })),
  { label: "Erase", action: editing.eraseBack },
];

/**
 * @param {Layer} layer
 * @param {string} brush
 */
const brushKeys = (layer, brush) =>
  [...editing.brushesOf(layer.name), ""].map((mark) => ({
    label: mark === "#" ? (isRoute(layer) ? "Draw" : "Shade") : capitalised(mark) || "Erase",
    pressed: mark === brush,
    colour: mark && !isRoute(layer) ? wash(layer, mark) : "",
    action: () => update({ brush: mark }),
  }));

/**
 * Reuses the buttons that are there, so that the one in focus keeps it.
 * @param {HTMLElement} group
 * @param {Key[]} keys
 */
function setKeys(group, keys) {
  if (group.children.length !== keys.length) fill(group, ...keys.map(() => element("button", { type: "button" })));
  group.querySelectorAll("button").forEach((button, index) => {
    const { label, pressed, colour, action } = keys[index];
    button.textContent = label;
    button.ariaPressed = pressed === undefined ? null : String(pressed);
    button.style.backgroundColor = colour ?? "";
    button.classList.toggle("word", label.length > 2);
    button.onclick = action;
  });
}
