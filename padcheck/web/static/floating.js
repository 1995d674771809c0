// While cells are pointed at that have scrolled out of sight, the board floats in a corner of the screen.

import { byId } from "./dom.js";
import { state, watch } from "./state.js";

function float() {
  const board = byId("board");
  board.dataset.floats = "";
  const isLost = [...board.querySelectorAll("[data-pointed]")].some((cell) => {
    const { top, bottom } = cell.getBoundingClientRect();
    return top < 0 || bottom > innerHeight;
  });
  if (!isLost) return;
  // It keeps clear of what is being read.
  const read = document.querySelector(".pointing:hover") ?? document.activeElement;
  const { top = 0, height = 0 } = read?.getBoundingClientRect() ?? {};
  board.dataset.floats = top + height / 2 < innerHeight / 2 ? "low" : "high";
}

watch(
  ({ pointed }) => [pointed],
  () => queueMicrotask(float),
);
for (const type of ["scroll", "resize"]) addEventListener(type, () => state.pointed.length && float());
