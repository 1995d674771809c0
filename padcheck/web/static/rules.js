// The rules, sentence by sentence, each marked as understood or not, and the proof of that reading.

import { button, byId, element, fill, hint, onClick, onSubmit } from "./dom.js";
import { outcome, pointing, section, showResult, tag } from "./findings.js";
import { reread } from "./puzzles.js";
import { ask } from "./questions.js";
import { beginBlock } from "./script.js";
import { watchOpen } from "./state.js";

const LEADS = { read: "Understood: ", unread: "Not understood: ", waived: "No rule, on your word: " };
const ADVICE =
  "A sentence with a question mark was not understood. Write a script for it, say that it is no rule, " +
  "or put it in plainer words under “Use another rules text”.";
const rulesText = byId("rules-text", HTMLTextAreaElement);

onClick("prove", () => ask("prove"));
showResult("prove", "Solving the rules as they were read…", outcome);
// What was called no rule need not be a sentence of the new text.
onSubmit("rules-form", () => reread(() => ({ rules_text: rulesText.value.trim(), no_rules: [] })));

watchOpen(
  ({ puzzle }) => [puzzle.key, puzzle.reading.rules_text],
  ({ puzzle }) => (rulesText.value = puzzle.reading.rules_text),
);

// The badge says no more for the reading than the verdict or the proof does.
watchOpen(
  ({ puzzle, results }) => [puzzle.view, results.check?.reply, results.prove?.reply],
  ({ puzzle, results }) => {
    const badges = [results.prove?.reply?.badge, results.check?.reply?.badge, puzzle.view.badge].flatMap(
      (it) => it ?? [],
    );
    fill(byId("rules-state"), tag(badges.find(({ tone }) => tone !== "good") ?? badges[0]));
  },
);

watchOpen(
  ({ puzzle }) => [puzzle.view],
  ({ puzzle: { view } }) => {
    const { sentences, clues, has_fog, warnings } = view;
    fill(
      byId("rules"),
      sentences.some(({ state }) => state === "unread") && element("p", { class: "notice warn" }, ADVICE),
      sentences.length ? list(sentences, choicesFor) : hint("This puzzle has no rules text."),
      clues.length && element("h3", {}, "From the drawing"),
      clues.length && list(clues, () => []),
      has_fog && hint("Clues under the fog are listed once it is lifted."),
      section({ heading: "Warnings", items: warnings }),
    );
  },
);

/**
 * @param {Sentence[]} entries
 * @param {(entry: Sentence) => HTMLElement[]} choices
 */
function list(entries, choices) {
  const items = entries.map((entry) => {
    const lead = element("span", { class: "unseen" }, LEADS[entry.state]);
    return element(
      "li",
      { class: entry.state },
      pointing(entry, lead),
      element("div", { class: "choices" }, ...choices(entry)),
    );
  });
  return element("ul", { class: "rules" }, ...items);
}

/** @param {Sentence} sentence */
function choicesFor({ text, state }) {
  const waive = () => reread(({ no_rules }) => ({ no_rules: [...new Set([...no_rules, text])] }));
  const restore = () => reread(({ no_rules }) => ({ no_rules: no_rules.filter((other) => other !== text) }));
  if (state === "waived") return [button("It is a rule after all", restore, "quiet")];
  if (state === "read") return [];
  return [button("Write a script", () => beginBlock(text), "quiet"), button("It is no rule", waive, "quiet")];
}
