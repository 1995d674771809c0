// Starts the page, and draws its frame. Each module that is imported for its effect looks after one part of it.

import "./floating.js";
import "./keyboard.js";
import "./keypad.js";
import "./pointer.js";
import "./rules.js";
import "./setter.js";
import "./verdict.js";
import "./welcome.js";

import { button, byId, element, fill, onClick } from "./dom.js";
import { failure, waiting } from "./findings.js";
import { useText } from "./pasting.js";
import { close, reread, start } from "./puzzles.js";
import { ask, cancel, isWaiting } from "./questions.js";
import { state, update, watch, watchOpen } from "./state.js";
import { onLoading, SERVED } from "./transport.js";

const UNSAVED = "this browser cannot keep your work, as its storage is full or turned off; remove some recent puzzles";
const fog = byId("lift-fog", HTMLInputElement);

const example = () => state.examples.find(({ source }) => source === state.puzzle?.reading.source);

watch(
  ({ puzzle, examples }) => [puzzle?.view, examples],
  ({ puzzle }) => {
    const title = puzzle?.view.title || "Untitled puzzle";
    byId("welcome").hidden = Boolean(puzzle);
    byId("workspace").hidden = byId("close-puzzle").hidden = !puzzle;
    byId("title").textContent = title;
    byId("credit").textContent = example()?.credit ?? (puzzle?.view.author ? `by ${puzzle.view.author}` : "");
    byId("show-answer").hidden = !example();
    document.title = puzzle ? `${title} – padcheck` : "padcheck";
  },
);

watch(
  ({ puzzle }) => [puzzle?.key],
  ({ puzzle, results }) => {
    if (!results.open && !state.examples.length) return;
    scrollTo(0, 0);
    if (puzzle) byId("title").focus();
    else byId("source", HTMLInputElement).select();
  },
);

watchOpen(
  ({ puzzle, results }) => [puzzle, results.reread],
  ({ puzzle, results }) => {
    byId("fog-switch").hidden = !puzzle.reading.lift_fog && !puzzle.view.has_fog;
    if (!isWaiting(results.reread)) fog.checked = puzzle.reading.lift_fog;
  },
);

watch(
  ({ loading }) => [loading],
  ({ loading }) => {
    const bar = byId("progress", HTMLProgressElement);
    byId("loading").hidden = !loading;
    byId("loading-text").textContent = loading?.text ?? "";
    if (typeof loading?.share === "number") bar.value = loading.share;
    else bar.removeAttribute("value");
  },
);

// What has no place of its own on the page is told at the edge of the screen.
watch(
  ({ puzzle, results, unsaved }) => [puzzle?.key, results.reread, results.open, unsaved],
  ({ puzzle, results, unsaved }) => {
    const error = results.reread?.error;
    fill(
      byId("news"),
      puzzle && isWaiting(results.open) && waiting("open", "Opening…"),
      isWaiting(results.reread) && waiting("reread", "Reading the puzzle again…"),
      error &&
        element(
          "div",
          { class: "row" },
          failure(error),
          button("Close", () => cancel("reread"), "quiet"),
        ),
      puzzle && unsaved && failure(UNSAVED),
    );
  },
);

fog.addEventListener("change", () => {
  const lifted = fog.checked;
  reread(() => ({ lift_fog: lifted }));
});
onClick("close-puzzle", close);
onClick("show-answer", () => useText(example()?.answer ?? ""));
byId(SERVED ? "when-served" : "when-static").hidden = false;

onLoading((loading) => update({ loading }));
start();
update({ examples: (await ask("examples"))?.examples ?? [] });
