// Text that points out its cells on the board.

import { capitalised, element } from "./dom.js";

/** The content, which lights up its cells while it is hovered or in focus. */
export function pointing(board, cells, ...content) {
  if (!cells?.length) return element("div", {}, ...content);
  const [show, hide] = [() => board.pointOut(cells), () => board.pointOut([])];
  const listeners = { pointerenter: show, focus: show, click: show, pointerleave: hide, blur: hide };
  return element("button", { type: "button", class: "pointing", ...listeners }, ...content);
}

/** Drawings that look alike and have the same reason become one entry, such as "grey fill × 40". */
export function gathered(unread) {
  const groups = new Map();
  for (const entry of unread) {
    const look = entry.type === "drawing" ? entry.text.replace(/ ".*"| (at r|off the board).*/g, "") : entry.text;
    const key = JSON.stringify([look, entry.reason]);
    if (!groups.has(key)) groups.set(key, { look, entries: [] });
    groups.get(key).entries.push(entry);
  }
  return [...groups.values()].map(({ look, entries }) => ({
    ...entries[0],
    text: capitalised(entries.length > 1 ? `${look} × ${entries.length}` : entries[0].text),
    cells: entries.flatMap((entry) => entry.cells),
  }));
}

/** An entry of `unrecognized` or `unchecked`, with its reason beneath it. */
export function unreadItem(board, { text, reason, cells }, lead = "") {
  return pointing(board, cells, lead, text, element("small", {}, reason));
}
