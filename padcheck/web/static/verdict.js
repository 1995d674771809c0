// The verdict with its findings, the hints, and the solution code.

import {
  announce,
  asSentence,
  button,
  byId,
  capitalised,
  copyButton,
  element,
  fill,
  hint,
  onClick,
  onSubmit,
  setValue,
} from "./dom.js";
import { showBoard } from "./board.js";
import { bringIntoSight, closedSection, failure, outcome, section, showResult, tag, waiting } from "./findings.js";
import { layerOf } from "./grid.js";
import { keep, reread } from "./puzzles.js";
import { ask, carryOver, isWaiting } from "./questions.js";
import { isRoute, linesOf, numbered } from "./routes.js";
import { opened, state, update, watchOpen } from "./state.js";

const SIGNS = { correct: "✓", incorrect: "✕", incomplete: "…", unverified: "?", error: "!", waiting: "–" };
const instruction = byId("instruction", HTMLTextAreaElement);

/** A solver who is right has seen all that the fog hid, and the verdict has held nothing back. */
async function check() {
  const report = await ask("check");
  if (report?.verdict !== "correct" || !opened().puzzle.view.has_fog) return;
  const { grid, instruction } = opened();
  const isLifted = await reread(() => ({ lift_fog: true }));
  if (isLifted && state.grid === grid && state.instruction === instruction) carryOver("check", report);
}

onClick("check", () => {
  showBoard();
  return check();
});
onSubmit("code-form", async () => {
  await check();
  const report = opened().results.check?.reply;
  if (report?.code || report?.refusal) byId("code-result").scrollIntoView({ block: "nearest" });
});

for (const level of [1, 2, 3]) {
  onClick(`hint-${level}`, async () => update({ pointed: (await ask("hint", { level }))?.cells ?? [] }));
}
watchOpen(
  ({ puzzle }) => [puzzle.view],
  ({ puzzle }) => (byId("hint-2").textContent = `In which ${puzzle.view.has_boxes ? "boxes" : "regions"}?`),
);
showResult("hint", "Comparing with the solution…", outcome);
showResult("message", "", ({ text }) => [element("blockquote", {}, text)]);

instruction.addEventListener("input", () => {
  update({ instruction: instruction.value });
  keep({ instruction: instruction.value });
});
watchOpen(
  (state) => [state.instruction],
  (state) => setValue(instruction, state.instruction),
);

watchOpen(
  ({ results }) => [results.check],
  (state) => {
    const result = state.results.check;
    const report = result?.reply;
    if (report) showHead(report.verdict, capitalised(report.verdict), report.reason);
    else if (result?.error) showHead("error", "Could not check", asSentence(result.error));
    else if (result) showHead("waiting", "Checking…", "The rules are being held against your grid.");
    else showHead("waiting", "Not checked yet", "Enter your digits, then press Check.");
    fill(byId("findings"), isWaiting(result) && waiting("check", ""), ...(report ? findings(report, state) : []));
    fill(byId("code-result"), ...(report ? code(report) : []));
    showVerdict(result);
    const spelled = report?.code ? ` The code is ${[...report.code.text].join(" ")}, ${report.code.badge.text}.` : "";
    if (result && !isWaiting(result)) announce(`${byId("verdict-head").innerText.slice(1)}${spelled}`);
  },
);

/**
 * Where the screen cannot hold both the board and the whole verdict, the verdict's first line is enough.
 * @param {Result | undefined} result
 */
function showVerdict(result) {
  const boardTop = () => byId("board-place").getBoundingClientRect().top;
  const wasWhole = boardTop() >= 0;
  bringIntoSight(byId("verdict-head"), result);
  const spare = innerHeight - byId("verdict-sign").getBoundingClientRect().bottom;
  if (wasWhole && boardTop() < 0 && spare > 0) scrollBy(0, Math.max(Math.floor(boardTop()), -spare));
}

/**
 * @param {keyof typeof SIGNS} state
 * @param {string} title
 * @param {string} reason
 */
function showHead(state, title, reason) {
  byId("verdict").dataset.state = state;
  byId("verdict-sign").textContent = SIGNS[state];
  byId("verdict-title").textContent = title;
  byId("verdict-reason").textContent = reason;
}

/**
 * @param {Report} report
 * @param {Open} state
 */
function findings(report, { puzzle, grid }) {
  const unjoined = grid.layers.flatMap(([name, marks]) => {
    const layer = layerOf(puzzle.view, name);
    const text = `Your lines do not make one whole ${layer.type}, so only the cells that they visit were checked.`;
    return isRoute(layer) && linesOf(marks).length && !numbered(marks, layer) ? [text] : [];
  });
  return [
    ...unjoined.map((text) => element("p", { class: "notice warn" }, text)),
    report.refusal && failure(`There is no code: ${report.refusal}`),
    ...report.sections.map(section),
    closedSection({ heading: "Not checked", items: report.unchecked }),
    ...report.notes.map(hint),
    report.has_message &&
      element(
        "div",
        { class: "row" },
        button("Show the setter’s message", () => ask("message")),
      ),
  ];
}

/** @param {Report} report */
function code({ code, code_notes: notes, refusal }) {
  const output = element("output", { id: "code", class: "mono", "aria-label": "Solution code" }, code?.text);
  return [
    code && element("div", { class: "code" }, output, tag(code.badge), copyButton(output)),
    refusal && failure(refusal),
    ...notes.map(hint),
  ];
}
