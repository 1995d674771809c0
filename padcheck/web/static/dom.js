// Building the page. Strings become text nodes here, so a puzzle's words can never become markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  fill(node, ...children);
  return node;
}

/** Replaces a node's children. Lists are flattened, and whatever is falsy is left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat().filter(Boolean));
}

const LISTED_AT_FIRST = 6;

/** A headed list, or nothing if it has no items. The tail of a long one is folded away. */
export function section(heading, items) {
  if (!items.length) return null;
  const list = (part) => element("ul", { class: "findings" }, part.map((item) => element("li", {}, item)));
  const shown = items.length > LISTED_AT_FIRST + 1 ? LISTED_AT_FIRST : items.length;
  const rest = items.slice(shown);
  const folded = rest.length && element("details", {}, element("summary", {}, `${rest.length} more`), list(rest));
  return element("div", {}, element("h3", {}, heading), list(items.slice(0, shown)), folded);
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** padcheck's messages are written to follow a colon. A cell's name and padcheck's own keep their case. */
export const asSentence = (text) =>
  (/^(r\d|padcheck)/.test(text) ? text : capitalised(text)) + (/[.!?]$/.test(text) ? "" : ".");

/** Says something to a screen reader. */
export function announce(text) {
  byId("announcer").textContent = text;
}

export function onSubmit(id, action) {
  const form = byId(id);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(form.querySelector("[type=submit]"), action);
  });
}

/** Shows a button as working. It is not disabled, which would take the keyboard's focus from it. */
export async function whileBusy(button, action) {
  if (button.hasAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    await action();
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** Runs an action, and puts its error, if any, in a notice. */
export async function reportingTo(id, action) {
  byId(id).textContent = "";
  try {
    await action();
  } catch (error) {
    byId(id).textContent = asSentence(error.message);
  }
}

export function copyOnClick(buttonId, sourceId) {
  const [button, source] = [byId(buttonId), byId(sourceId)];
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(source.value);
      button.textContent = "Copied";
    } catch {
      // A page that is not on localhost or HTTPS has no clipboard.
      if (source.select) source.select();
      else getSelection().selectAllChildren(source);
      button.textContent = "Press Ctrl+C";
    }
    announce(button.textContent);
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
}
