// Lint and export.

import { call } from "./api.js";
import { announce, asSentence, byId, element, fill, section } from "./dom.js";
import { pointing } from "./pointing.js";

const LINT_SECONDS = 30;
const OUTCOMES = { 0: ["good", "Nothing is wrong."], 1: ["bad", "There are faults."], 4: ["warn", "Could not tell."] };
const LEVELS = { fault: "Faults", doubt: "Doubts", note: "Notes" };
const EXTENSIONS = { json: "json", svg: "svg" };

export function clearSetterResults() {
  fill(byId("lint-result"));
  byId("export-error").textContent = "";
  byId("export-result").hidden = true;
  byId("with-solution").checked = false;
}

export async function lintPuzzle(open) {
  const results = byId("lint-result");
  const waiting = element("p", { class: "hint" }, `Solving, for up to ${LINT_SECONDS} seconds…`);
  fill(results, waiting);
  const request = { ...open.request, code: byId("instruction").value.trim() || null, time_limit: LINT_SECONDS };
  const shown = await call("lint", request, open.closing).then(
    (report) => lintResults(report, open),
    (error) => [element("p", { class: "notice bad" }, asSentence(error.message))],
  );
  // If it is gone, another puzzle has been opened meanwhile.
  if (!waiting.isConnected) return;
  fill(results, shown);
  announce(results.innerText);
}

function lintResults({ exit_code: exitCode, findings, solved }, { board, work }) {
  const [tone, words] = OUTCOMES[exitCode];
  const item = ({ cells, message }) => pointing(board, cells, asSentence(message));
  const items = (level) => findings.filter((finding) => finding.level === level).map(item);
  const drawn = new Set(work.layers.keys());
  const button = ({ digits, layers }, index) => {
    const answer = { digits, layers: Object.fromEntries(Object.entries(layers).filter(([name]) => drawn.has(name))) };
    const label = solved.answers.length > 1 ? `Fill in solution ${index + 1}` : "Fill in the solution";
    return element("button", { type: "button", click: () => work.replace(answer) }, label);
  };
  return [
    element("p", { class: `notice ${tone}` }, words),
    ...Object.entries(LEVELS).map(([level, heading]) => section(heading, items(level))),
    solved.answers.length && element("div", { class: "row" }, solved.answers.map(button)),
  ];
}

export async function exportPuzzle({ request, puzzle }) {
  const to = byId("format").value;
  byId("export-result").hidden = true;
  const reply = await call("convert", { ...request, to, reveal: byId("with-solution").checked });
  const { text, losses } = to === "json" ? { text: JSON.stringify(reply, null, 1), losses: [] } : reply;
  byId("export-text").value = text;
  const link = byId("download");
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const name = puzzle.title.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 60) || "puzzle";
  link.download = `${name}.${EXTENSIONS[to] ?? "txt"}`;
  fill(byId("losses"), section("This format cannot hold", losses.map(asSentence)));
  byId("export-result").hidden = false;
  announce(`Exported${losses.length ? ", with losses" : ""}.`);
}
