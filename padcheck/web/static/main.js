// Opens and closes puzzles, and connects the page's controls to the one that is open.

import { call } from "./api.js";
import { byId, copyOnClick, element, fill, onSubmit, reportingTo, whileBusy } from "./dom.js";
import { onDrop, onPick, textOf } from "./files.js";
import { fetchPuzzle, OpenPuzzle } from "./puzzle.js";
import { clearSetterResults, exportPuzzle, lintPuzzle } from "./setter.js";
import { markClosed, openSource } from "./storage.js";

const examples = call("examples").catch(() => []);
let current = null;

async function open(source, rulesText) {
  const fetched = await fetchPuzzle(source, rulesText);
  const example = (await examples).find((candidate) => candidate.source === source);
  current?.close();
  current = new OpenPuzzle(fetched, example);
  clearSetterResults();
  byId("import-error").textContent = "";
  showView();
  byId("title").focus();
}

function close() {
  current.close();
  current = null;
  markClosed();
  showView();
  byId("source").focus();
  byId("source").select();
}

function showView() {
  byId("welcome").hidden = Boolean(current);
  byId("workspace").hidden = byId("close-puzzle").hidden = !current;
  document.title = current ? `${byId("title").textContent} – padcheck` : "padcheck";
}

const openFromWelcome = (source) => reportingTo("open-error", async () => open((await source).trim()));
const useAnswer = (text) => reportingTo("import-error", async () => current.useAnswer(await text));

function exampleItem({ title, credit, source }) {
  const click = () => whileBusy(button, () => openFromWelcome(source));
  const words = [element("strong", {}, title), element("small", {}, credit)];
  const button = element("button", { type: "button", class: "card", click }, words);
  return element("li", {}, button);
}

onSubmit("open-form", () => openFromWelcome(byId("source").value));
onPick("pick-puzzle", "puzzle-file", (file) => openFromWelcome(textOf(file)));
onSubmit("rules-form", () => reportingTo("rules-error", () => open(current.request.source, byId("rules-text").value)));
byId("close-puzzle").addEventListener("click", close);

onSubmit("import-form", () => useAnswer(byId("grid-text").value));
onPick("pick-answer", "answer-file", (file) => useAnswer(textOf(file)));
onDrop((file) => (current ? useAnswer : openFromWelcome)(textOf(file)));
document.addEventListener("paste", (event) => {
  if (current && !document.activeElement.matches("input, textarea")) useAnswer(event.clipboardData.getData("text"));
});
byId("show-answer").addEventListener("click", () => useAnswer(current.example.answer));
onSubmit("layer-form", () => {
  const name = byId("layer-name").value.toLowerCase();
  current.work.addLayer(name);
  current.editor.pickUp(name);
  byId("layer-form").reset();
  byId("more-layers").open = false;
  current.board.moveTo(current.board.cursor);
});
byId("lift-fog").addEventListener("change", ({ target }) =>
  reportingTo("import-error", () => current.liftFog(target.checked)),
);

byId("check").addEventListener("click", async ({ target }) => {
  await whileBusy(target, () => current.check());
  document.querySelector(".verdict-head").scrollIntoView({ block: "nearest" });
});
onSubmit("code-form", () => current.check());
byId("instruction").addEventListener("input", () => current.changed());
copyOnClick("copy-code", "code");

byId("lint").addEventListener("click", ({ target }) => whileBusy(target, () => lintPuzzle(current)));
onSubmit("export-form", () => reportingTo("export-error", () => exportPuzzle(current)));
copyOnClick("copy-export", "export-text");

examples.then((all) => fill(byId("examples"), all.map(exampleItem)));
if (openSource()) {
  byId("welcome").hidden = true;
  await openFromWelcome(openSource());
  showView();
}
