// Shows what padcheck found, where the user is looking.

import { announce, asSentence, button, byId, element, fill, isInSight } from "./dom.js";
import { cancel, isWaiting } from "./questions.js";
import { state, update, watch } from "./state.js";

/** @typedef {import("./dom.js").Child} Child */

const LISTED_AT_FIRST = 6;

const pointAtNothing = () => state.pointed.length && update({ pointed: [] });

// A finger never leaves what it has tapped, so the next tap ends the pointing.
addEventListener("pointerdown", pointAtNothing);

/**
 * An item that lights up its cells while it is hovered, tapped or in focus.
 * @param {Item} item
 * @param {Child} [lead]
 */
export function pointing({ text, notes, cells }, lead) {
  const content = [lead, text, ...notes.map((note) => element("small", {}, note))];
  if (!cells.length) return element("div", {}, ...content);
  const show = () => state.pointed === cells || update({ pointed: cells });
  const hide = () => state.pointed === cells && pointAtNothing();
  // A pointer at rest enters whatever scrolls under it, so only one that moves counts.
  const listeners = { pointermove: show, focus: show, click: show, pointerleave: hide, blur: hide };
  return element("button", { type: "button", class: "pointing", ...listeners }, ...content);
}

/**
 * A list whose tail is folded away if it is long.
 * @param {string} kind
 * @param {Node[]} entries
 */
export function folded(kind, entries) {
  const shown = entries.length > LISTED_AT_FIRST + 1 ? LISTED_AT_FIRST : entries.length;
  /** @param {Node[]} part */
  const list = (part) => element("ul", { class: kind }, ...part.map((entry) => element("li", {}, entry)));
  const rest = entries.slice(shown);
  const more = rest.length && element("details", {}, element("summary", {}, `${rest.length} more`), list(rest));
  return [list(entries.slice(0, shown)), more];
}

/** @param {Section} section */
export const section = ({ heading, items }) =>
  items.length &&
  element(
    "div",
    {},
    element("h3", {}, heading),
    ...folded(
      "findings",
      items.map((item) => pointing(item)),
    ),
  );

/**
 * A section that takes one line until it is opened.
 * @param {Section} section
 */
export const closedSection = ({ heading, items }) =>
  items.length &&
  element(
    "details",
    {},
    element("summary", {}, `${heading} (${items.length})`),
    element("ul", { class: "findings" }, ...items.map((item) => element("li", {}, pointing(item)))),
  );

/** @param {Outcome} found */
export const outcome = (found) => [
  element("div", { class: `notice ${found.tone}` }, pointing(found)),
  ...found.sections.map(section),
];

/** @param {Badge} badge */
export const tag = ({ tone, text }) => element("span", { class: `tag ${tone}` }, text);

/** @param {string} message */
export const failure = (message) => element("p", { class: "notice bad", role: "alert" }, asSentence(message));

/**
 * @param {Question} name
 * @param {string} text
 */
export const waiting = (name, text) =>
  element(
    "div",
    { class: "row waiting" },
    element("p", { class: "hint grow" }, text),
    button("Cancel", () => cancel(name), "quiet"),
  );

/**
 * Brings a result into sight. A slow one leaves the page where it is, if the user has gone on to something else.
 * @param {Element} node
 * @param {Result | undefined} result
 */
export function bringIntoSight(node, result) {
  if (result && (!result.reply || isInSight(node))) node.scrollIntoView({ block: "nearest" });
}

/**
 * Keeps the element `NAME-result` filled with a question's result: the wait, the error or the reply.
 * @template {Question} Name
 * @param {Name} name
 * @param {string} whileWaiting
 * @param {(reply: Replies[Name]) => Child[]} draw
 */
export function showResult(name, whileWaiting, draw) {
  const node = byId(`${name}-result`);
  watch(
    ({ results }) => [results[name]],
    ({ results }) => {
      const result = /** @type {Result<Replies[Name]> | undefined} */ (results[name]);
      const reply = result?.reply ? draw(result.reply) : [];
      fill(node, isWaiting(result) && waiting(name, whileWaiting), result?.error && failure(result.error), ...reply);
      bringIntoSight(node, result);
      if (node.innerText && result?.reply) announce(node.innerText.slice(0, 300));
    },
  );
}
