// The page before a puzzle is open: the link's field, the recent puzzles and the examples.

import { button, byId, element, fill, onSubmit } from "./dom.js";
import { folded, showResult } from "./findings.js";
import { onPick } from "./files.js";
import { open, sourceInAddress } from "./puzzles.js";
import { allSaved, forget, hasWork } from "./saved.js";
import { update, watch } from "./state.js";

const field = byId("source", HTMLInputElement);
field.value = sourceInAddress();

/** A field of one line would run the rows of a pasted grid or page together. */
field.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text").trim() ?? "";
  if (!text.includes("\n")) return;
  event.preventDefault();
  open(text);
});
onSubmit("open-form", () => open(field.value.trim()));
onPick("pick-puzzle", "puzzle-file", open);
showResult("open", "Opening…", () => []);

watch(
  ({ examples }) => [examples],
  ({ examples }) => {
    byId("examples-part").hidden = !examples.length;
    fill(
      byId("examples"),
      ...examples.map(({ title, credit, source }) => element("li", {}, card(title, credit, source))),
    );
  },
);

watch(
  ({ recent }) => [recent],
  ({ recent }) => {
    byId("recent-part").hidden = !recent.length;
    fill(byId("recent"), ...folded("recent", recent.map(recentEntry)));
  },
);

/**
 * @param {string} title
 * @param {string} note
 * @param {string} source
 */
const card = (title, note, source) =>
  element(
    "button",
    { type: "button", class: "card", click: () => open(source) },
    element("strong", {}, title),
    element("small", {}, note),
  );

/** @param {Saved} saved */
function recentEntry(saved) {
  const title = saved.title || (saved.id ? "Untitled puzzle" : "A puzzle from an earlier visit");
  const count = saved.digits.filter((digit) => digit !== null).length;
  const work = count ? `${count} digit${count === 1 ? "" : "s"} entered` : hasWork(saved) ? "Started" : "Not started";
  const remove = button(
    "Remove",
    () => {
      if (hasWork(saved) && !confirm(`Remove “${title}” and your work on it?`)) return;
      forget(saved.key);
      update({ recent: allSaved() });
    },
    "quiet",
  );
  remove.ariaLabel = `Remove ${title}`;
  const day = new Date(saved.time).toLocaleDateString(undefined, { dateStyle: "medium" });
  return element("div", {}, card(title, `${work}, ${day}`, saved.source), remove);
}
