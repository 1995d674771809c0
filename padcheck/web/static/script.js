// The script editor, and the way to a script through a language model's chat.

import { button, byId, copyButton, element, fill, hint, onClick, onSubmit, setValue } from "./dom.js";
import { failure, folded, outcome, pointing, showResult } from "./findings.js";
import { keep, reread } from "./puzzles.js";
import { ask } from "./questions.js";
import { opened, state, update, watchOpen } from "./state.js";

const TYPING_MILLISECONDS = 400;
/** Under a longer script, the mistake stays at the edge of the screen. */
const LINES_IN_SIGHT = 12;
const FEWEST_QUOTED = 5;
const card = byId("script", HTMLDetailsElement);
const editor = byId("script-text", HTMLTextAreaElement);
const reply = byId("reply-text", HTMLTextAreaElement);

/** @param {string} draft */
function setDraft(draft) {
  update({ draft });
  keep({ draft });
}

/**
 * Writes over the selection in such a way that Ctrl+Z takes it back, which only this old command can.
 * @param {string} text
 */
function insert(text) {
  editor.focus();
  if (document.activeElement === editor && document.execCommand("insertText", false, text)) return;
  editor.setRangeText(text, editor.selectionStart, editor.selectionEnd, "end");
  setDraft(editor.value);
}

function showCard() {
  card.open = true;
  card.scrollIntoView({ block: "nearest" });
}

/** @param {string} script */
export function putInEditor(script) {
  showCard();
  editor.select();
  insert(script);
}

/**
 * Adds the head of a block that quotes just enough of the sentence.
 * @param {string} sentence
 */
export function beginBlock(sentence) {
  const others = opened().puzzle.view.sentences.filter(({ text }) => text !== sentence);
  const starts = sentence.split(" ").map((_, last, words) => words.slice(0, last + 1).join(" "));
  const quote = starts
    .slice(FEWEST_QUOTED - 1)
    .find((start) => !others.some(({ text }) => text.toLowerCase().includes(start.toLowerCase())));
  showCard();
  if (opened().puzzle.view.has_fog) return;
  editor.setSelectionRange(editor.value.trimEnd().length, editor.value.length);
  insert(`${editor.value.trim() ? "\n\n" : ""}with rule(${JSON.stringify(quote ?? sentence)}):\n    `);
}

editor.addEventListener("input", () => setDraft(editor.value));
editor.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  if (event.ctrlKey || event.metaKey) return byId("use-script").click();
  const line = editor.value.slice(0, editor.selectionStart).split("\n").at(-1) ?? "";
  insert(`\n${line.match(/^ */)?.[0]}${line.trimEnd().endsWith(":") ? "    " : ""}`);
});

/** Lights up the marks that the block at the caret selects. */
function pointAtSelected() {
  if (document.activeElement !== editor) return;
  const line = editor.value.slice(0, editor.selectionStart).split("\n").length;
  const blocks = state.results.script?.reply?.blocks ?? [];
  update({ pointed: blocks.findLast(({ first }) => first <= line)?.cells ?? [] });
}

for (const type of ["click", "keyup", "focus"]) editor.addEventListener(type, pointAtSelected);
editor.addEventListener("blur", () => update({ pointed: [] }));

let typing = 0;

watchOpen(
  ({ puzzle, draft }) => [puzzle, draft],
  ({ puzzle: { view }, draft }) => {
    const script = draft ?? view.script;
    const lines = script.split("\n").length;
    setValue(editor, script);
    editor.rows = Math.max(lines, 5);
    byId("editor").classList.toggle("long", lines > LINES_IN_SIGHT);
    byId("line-numbers").textContent = Array.from({ length: lines }, (_, line) => line + 1).join("\n");
    byId("script-fog").hidden = !view.has_fog;
    byId("script-tools").hidden = view.has_fog;
    const isInUse = script.trim() === view.script.trim();
    byId("script-state").textContent = isInUse
      ? script.trim() && "In use, and kept with the puzzle."
      : "Not in use yet.";
    clearTimeout(typing);
    if (script.trim() && !view.has_fog)
      typing = setTimeout(() => state.puzzle && ask("script").then(pointAtSelected), TYPING_MILLISECONDS);
  },
);

watchOpen(
  ({ results }) => [results.script],
  ({ results: { script } }) => {
    const { mistake, blocks = [] } = script?.reply ?? {};
    const place = mistake?.line ? `Line ${mistake.line}, column ${mistake.column}: ` : "";
    const message = mistake ? place + mistake.text : script?.error;
    byId("mistaken-line").hidden = !mistake?.line;
    byId("mistaken-line").style.setProperty("--line", String(mistake?.line));
    editor.ariaInvalid = String(Boolean(message));
    fill(byId("mistake"), message && failure(message));
    if (message && document.activeElement === editor) byId("mistake").scrollIntoView({ block: "nearest" });
    fill(
      byId("blocks"),
      ...folded(
        "findings",
        blocks.map((block) => pointing(block)),
      ),
    );
  },
);

watchOpen(
  ({ puzzle }) => [puzzle.view],
  ({ puzzle: { view } }) => {
    const entries = view.selectors.map((item) =>
      element(
        "div",
        { class: "selector" },
        pointing(item),
        button("Insert", () => insert(item.text), "quiet"),
      ),
    );
    byId("selectors-part").hidden = !entries.length;
    fill(byId("selectors"), ...folded("findings", entries));
  },
);

watchOpen(
  ({ puzzle }) => [puzzle.key],
  () => (reply.value = ""),
);

const use = () => reread(() => ({ script: editor.value }));

onClick("script-lift", () => reread(() => ({ lift_fog: true })));
onClick("use-script", async () => {
  // The question that follows the typing would take this one's place.
  clearTimeout(typing);
  const tried = await ask("script");
  if (tried && !tried.mistake && (await use())) await ask("trial");
  else if (state.puzzle) byId("mistake").scrollIntoView({ block: "nearest" });
});
showResult("trial", "Solving with the script…", outcome);

onClick("brief", async () => (await ask("brief")) && byId("brief-result").querySelector("button")?.click());
showResult("brief", "Writing the brief…", ({ text }) => {
  const field = element("textarea", { class: "mono", rows: 4, readonly: "", "aria-label": "The brief" }, text);
  return [field, element("div", { class: "row" }, copyButton(field), hint("Paste it into any chat."))];
});

// A model's script is put to use only once it has passed the tests against cheating.
onSubmit("reply-form", async () => {
  const found = await ask("reply", { text: reply.value });
  if (!found) return;
  putInEditor(found.script);
  editor.blur();
  if ((await ask("trial"))?.usable) await use();
});
showResult("reply", "Looking for the script…", () => []);
