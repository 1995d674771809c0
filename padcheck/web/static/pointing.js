// Text that points out its cells on the board.

import { element } from "./dom.js";

/** The content, which lights up its cells while it is hovered or in focus. */
export function pointing(board, cells, ...content) {
  if (!cells?.length) return element("div", {}, ...content);
  const [show, hide] = [() => board.pointOut(cells), () => board.pointOut([])];
  const listeners = { pointerenter: show, focus: show, click: show, pointerleave: hide, blur: hide };
  return element("button", { type: "button", class: "pointing", ...listeners }, ...content);
}

/** An entry of `unrecognized` or `unchecked`, with its reason beneath it. */
export function unreadItem(board, { text, reason, cells }, lead = "") {
  return pointing(board, cells, lead, text, element("small", {}, reason));
}
