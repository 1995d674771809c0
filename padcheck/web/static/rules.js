// The rules, sentence by sentence, each marked as understood or not.

import { kindInWords } from "./clues.js";
import { asSentence, byId, capitalised, counted, element, fill, section } from "./dom.js";
import { gathered, pointing, unreadItem } from "./pointing.js";

const ROLES = {
  example: "an example",
  flavour: "no rule",
  assumed: "assumed, on your word",
};

/** While fog lies on the board, nothing is said of where the clues are or how many. */
export function showRules(puzzle, board) {
  const { foggy } = board;
  const state = byId("rules-state");
  const missed = gathered(puzzle.unrecognized).length;
  state.className = `tag ${missed ? "warn" : "good"}`;
  state.textContent = missed ? `${missed} not understood` : "All understood";
  if (!missed && puzzle.by_convention) state.textContent = "Read by convention";

  const sentences = inTextOrder(puzzle).map((entry) => item(entry, board));
  const others = foggy ? [] : otherClues(puzzle).map((entry) => item(entry, board));
  fill(
    byId("rules"),
    sentences.length
      ? element("ul", { class: "rules" }, sentences)
      : element("p", { class: "hint" }, "This puzzle has no rules text."),
    others.length && [element("h3", {}, "From the drawing and the editor"), element("ul", { class: "rules" }, others)],
    foggy && element("p", { class: "hint" }, "The clues are listed once the fog is lifted."),
    section("Warnings", foggy ? [] : puzzle.warnings.map(asSentence)),
  );
}

function inTextOrder(puzzle) {
  const entries = new Map();
  for (const { sentence, role, constraints } of puzzle.readings.filter((reading) => reading.sentence)) {
    const earlier = entries.get(sentence)?.constraints ?? [];
    entries.set(sentence, { text: sentence, role, constraints: [...earlier, ...constraints] });
  }
  for (const unread of puzzle.unrecognized.filter(({ type }) => type === "sentence")) entries.set(unread.text, unread);
  const addNote = (sentence, note) => {
    const entry = entries.get(sentence) ?? { text: sentence, role: "flavour", constraints: [] };
    entries.set(sentence, { ...entry, notes: [...(entry.notes ?? []), note] });
  };
  for (const { words, sentence } of puzzle.passed_over) {
    addNote(sentence, words === sentence ? "Passed over" : `Passed over: “${words}”`);
  }
  for (const { sentence, readings } of puzzle.guesses.filter(({ readings }) => readings.length)) {
    const kinds = (reading) => [...new Set(reading.map(({ kind }) => kindInWords(kind)))].join(" and ") || "no rule";
    addNote(sentence, `A guess: ${[...new Set(readings.map(kinds))].join(", or else ")}`);
  }
  const text = puzzle.rules_text.replace(/\s+/g, " ");
  const place = (entry) => {
    const found = [entry.text, entry.text.slice(-24)].map((part) => text.indexOf(part)).find((index) => index >= 0);
    return found ?? text.length;
  };
  return [...entries.values()].sort((a, b) => place(a) - place(b));
}

function otherClues(puzzle) {
  const constraints = puzzle.readings.filter((reading) => !reading.sentence).flatMap((reading) => reading.constraints);
  const entry = ([kind, labels]) => ({ text: capitalised(kind), constraints: labels });
  return [...[...byKind(constraints)].map(entry), ...gathered(puzzle.unrecognized.filter(({ type }) => type !== "sentence"))];
}

/** Constraint labels, such as "killer_cage r1c1 r1c2 sum=3", by their kind in plain words. */
function byKind(labels) {
  const kinds = new Map();
  for (const label of new Set(labels)) {
    const kind = kindInWords(label.split(" ")[0]);
    if (!kinds.has(kind)) kinds.set(kind, []);
    kinds.get(kind).push(label);
  }
  return kinds;
}

function item(entry, board) {
  const { foggy } = board;
  const lead = element("span", { class: "unseen" }, entry.reason ? "Not understood: " : "Understood: ");
  const notes = (entry.notes ?? []).map((note) => element("small", {}, note));
  if (entry.reason) return element("li", { class: "unread" }, unreadItem(board, entry, lead), notes);
  const kinds = [...byKind(entry.constraints)].map(([kind, { length }]) =>
    length > 1 && !foggy ? `${kind} × ${length}` : kind,
  );
  const cells = foggy ? [] : entry.constraints.join(" ").match(/\br\d+c\d+/g);
  const gloss = "role" in entry ? kinds.join(", ") || ROLES[entry.role] : counted(entry.constraints.length, "clue");
  const content = pointing(board, cells, lead, entry.text, gloss && element("small", {}, gloss));
  return element("li", { class: "read" }, content, notes);
}
