// What a setter asks: the count, the candidates, the lint and the exports.

import { showBoard } from "./board.js";
import { button, byId, copyButton, element, onClick, onSubmit } from "./dom.js";
import { fillIn } from "./editing.js";
import { outcome, section, showResult } from "./findings.js";
import { ask, cancel } from "./questions.js";
import { opened, update, watch } from "./state.js";

const SOLVING = "Solving, for up to 30 seconds…";
const format = byId("format", HTMLSelectElement);
const withSolution = byId("with-solution", HTMLInputElement);

onClick("count", () => ask("count"));
showResult("count", SOLVING, outcome);

onClick("candidates", async () => (await ask("candidates"))?.digits.some((digits) => digits.length) && showBoard());
showResult("candidates", SOLVING, outcome);
onClick("hide-candidates", () => cancel("candidates"));
watch(
  ({ results }) => [results.candidates],
  ({ results }) => {
    byId("candidates-shown").hidden = !results.candidates?.reply;
    byId("candidates-note").textContent = results.candidates?.reply?.text ?? "";
  },
);

onClick("lint", () => ask("lint"));
showResult("lint", SOLVING, (found) => {
  const buttons = found.solutions.map((grid, index) =>
    button(found.solutions[1] ? `Fill in solution ${index + 1}` : "Fill in the solution", () => {
      fillIn(grid);
      showBoard();
    }),
  );
  return [...outcome(found), buttons.length && element("div", { class: "row" }, ...buttons)];
});

byId("export-form").addEventListener("change", () =>
  update({ format: format.value, withSolution: withSolution.checked }),
);
watch(
  (state) => [state.format, state.withSolution],
  (state) => {
    format.value = state.format;
    withSolution.checked = state.withSolution;
  },
);

let download = "";

onSubmit("export-form", () => ask("export"));
showResult("export", "Exporting…", ({ text, file_name: name, sections }) => {
  const field = element("textarea", { class: "mono", rows: 5, readonly: "", "aria-label": "Exported puzzle" }, text);
  // Unlike a link, this text could be read at a glance.
  field.hidden = opened().format === "json" && opened().puzzle.view.has_fog;
  URL.revokeObjectURL(download);
  download = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const link = element("a", { class: "button", href: download, download: name }, "Download");
  return [field, element("div", { class: "row" }, copyButton(field), link), ...sections.map(section)];
});
