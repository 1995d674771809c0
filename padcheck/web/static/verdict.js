// The verdict with its findings, and the solution code.

import { announce, asSentence, byId, capitalised, element, fill, section } from "./dom.js";
import { gathered, pointing, unreadItem } from "./pointing.js";

const SIGNS = { correct: "✓", incorrect: "✕", incomplete: "…", unverified: "?", error: "!", waiting: "–" };
const PROOFS = {
  unique: "The rules that were read have exactly one solution.",
  multiple: "The rules that were read have more than one solution.",
  none: "The rules that were read have no solution.",
  unknown: "The solver could not tell how many solutions there are.",
};

function showHead(state, title, reason) {
  byId("verdict").dataset.state = state;
  byId("verdict-sign").textContent = SIGNS[state];
  byId("verdict-title").textContent = title;
  byId("verdict-reason").textContent = asSentence(reason);
  fill(byId("findings"));
  showCode({});
}

export function showUnchecked() {
  showHead("waiting", "Not checked yet", "Enter your digits, then press Check.");
}

export function showChecking() {
  showHead("waiting", "Checking…", "The solver is testing how the rules were read.");
}

export function showFailure(error) {
  showHead("error", "Could not check", error.message);
  announce(`Could not check. ${error.message}`);
}

/** `reveal` fetches the setter's completion message, which is not sent unless it is asked for. */
export function showReport(report, board, reveal) {
  showHead(report.verdict, capitalised(report.verdict), report.reason);
  const violation = ({ cells, message }) => pointing(board, cells, asSentence(message));
  const restsOn = report.rests_on.map((ground) => `the ${ground}`).join(" and ");
  const supplied = report.supplied.length ? ` You supplied ${report.supplied.join(" and ")}.` : "";
  const unchecked = report.unchecked.filter(({ type }) => !board.foggy || type === "sentence");
  const layerKey = Object.entries(report.answer.layers).flatMap(markMeanings).join("; ");
  fill(
    byId("findings"),
    section("Broken", report.violations.map(violation)),
    section("May be broken, if the rules mean what was read", report.suspected.map(violation)),
    section("Not checked", [
      ...gathered(unchecked).map((item) => unreadItem(board, item)),
      ...(unchecked.length < report.unchecked.length ? ["Some clues, which are listed once the fog is lifted"] : []),
      ...report.unchecked_layers.map((name) => `Your layer “${name}”`),
    ]),
    section("Warnings", report.warnings.map(asSentence)),
    layerKey && element("p", { class: "hint" }, `Marked on the board: ${layerKey}.`),
    restsOn && element("p", { class: "hint" }, `Rests on ${restsOn}.${supplied}`),
    report.proof && element("p", { class: "hint" }, PROOFS[report.proof]),
    report.verdict === "correct" && reveal && revealButton(reveal),
  );
  showCode(report);
  const code = report.code ? ` The code is ${[...report.code.text].join(" ")}, ${byId("code-state").textContent}.` : "";
  announce(`${report.verdict}. ${asSentence(report.reason)}${code} ${report.code_note}`);
}

/** A cell has room for one letter of its mark, so longer marks need a key. */
function markMeanings([layer, rows]) {
  const long = [...new Set(rows.flat())].filter((mark) => /^\p{L}{2}/u.test(mark)).sort();
  return long.length ? [`${layer}, ${long.map((mark) => `${[...mark][0]} for ${mark}`).join(" and ")}`] : [];
}

function revealButton(reveal) {
  const click = async () => {
    const message = element("blockquote", { tabindex: -1 }, await reveal().catch((error) => error.message));
    row.replaceWith(message);
    message.focus();
  };
  const button = element("button", { type: "button", click }, "Show the setter’s message");
  const row = element("div", { class: "row" }, button);
  return row;
}

function showCode({ code, code_confirmed: confirmed, code_note: note }) {
  byId("code-result").hidden = !code;
  byId("code").value = code?.text ?? "";
  byId("code-state").textContent = confirmed ? "Confirmed" : "Unconfirmed";
  byId("code-state").className = `tag ${confirmed ? "good" : "warn"}`;
  const notes = [code && `Read as: ${code.reading}`, note].filter(Boolean);
  byId("code-note").textContent = notes.map(asSentence).join("\n");
  byId("code-note").className = "hint";
}

export function showInstructionError(error) {
  byId("code-note").textContent = asSentence(error.message);
  byId("code-note").className = "notice bad";
  announce(`${byId("announcer").textContent} No code: ${error.message}`);
}
