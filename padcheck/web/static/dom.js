// Building the page. Strings become text nodes here, so a puzzle's words can never become markup.

/** @typedef {Node | string | false | 0 | null | undefined} Child */

/**
 * @template {Element} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const node = document.getElementById(id);
  if (!(node instanceof (kind ?? HTMLElement))) throw new Error(`the page has no such element: ${id}`);
  return /** @type {Kind} */ (/** @type {Element} */ (node));
}

/**
 * An attribute that is a function listens to the event of that name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | (() => unknown)>} [attributes]
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, () => value());
    else node.setAttribute(name, String(value));
  }
  fill(node, ...children);
  return node;
}

/**
 * Replaces a node's children. Whatever is falsy is left out.
 * @param {Element} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  node.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {string} label
 * @param {() => unknown} click
 */
export const button = (label, click, kind = "") => element("button", { type: "button", class: kind, click }, label);

/** @param {string} text */
export const hint = (text) => element("p", { class: "hint" }, text);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * padcheck's messages are written to follow a colon. A cell's name and padcheck's own keep their case.
 * @param {string} text
 */
export const asSentence = (text) =>
  (/^(r\d|padcheck)/.test(text) ? text : capitalised(text)) + (/[.!?…]$/.test(text) ? "" : ".");

/**
 * Says something to a screen reader.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}

/** @param {Element} node */
export function isInSight(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Leaves a field alone that holds the text already, so that its caret and its own undo stay.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} text
 */
export function setValue(field, text) {
  if (field.value !== text) field.value = text;
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  byId(id).addEventListener("click", () => action());
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  byId(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * A page that is not on localhost or HTTPS has no clipboard, and there the text is selected instead.
 * @param {HTMLTextAreaElement | HTMLOutputElement} field
 */
export function copyButton(field) {
  const copy = button("Copy", async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      copy.textContent = "Copied";
    } catch {
      field.hidden = false;
      if ("select" in field) field.select();
      else getSelection()?.selectAllChildren(field);
      copy.textContent = "Copy the selected text";
    }
    announce(copy.textContent);
    setTimeout(() => (copy.textContent = "Copy"), 2000);
  });
  return copy;
}
