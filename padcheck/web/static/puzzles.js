// Opens and closes puzzles, and keeps the open one level with the browser's history and storage.

import { ask, cancel } from "./questions.js";
import { allSaved, forgetUntouched, migrate, save, savedAs } from "./saved.js";
import { FRESH, opened, state, update } from "./state.js";

/** What an address can hold as it is. Other sources stay out of it, and are in the history's state alone. */
const FITS_ADDRESS = /^[\w.~:/?#@!$&'()*+,;=%-]{1,100000}$/;

/**
 * Opens a puzzle with the work that was done on it. After a failure the welcome page shows why.
 * @param {string} source
 * @param {"pushState" | "replaceState"} [entry] how it enters the browser's history
 */
export async function open(source, entry = "pushState") {
  const puzzle = await fetched(source);
  if (!puzzle) {
    if (state.results.open?.error) update({ ...FRESH, recent: allSaved() });
    return;
  }
  const { key, view } = puzzle;
  const isAgain = entry === "pushState" && key === state.puzzle?.key;
  history[isAgain ? "replaceState" : entry]({ source }, "", address(FITS_ADDRESS.test(source) ? `#${source}` : ""));
  update({
    ...FRESH,
    puzzle,
    ...workOn(puzzle),
    cursor: view.givens.findIndex((_, cell) => !view.holes.includes(cell)),
  });
  keep({});
  forgetUntouched();
}

/**
 * Work is found by the puzzle's content, so it does not matter how the link was pasted.
 * @param {string} source
 * @returns {Promise<Puzzle | undefined>}
 */
async function fetched(source) {
  const plain = { source, rules_text: "", script: "", no_rules: [], lift_fog: false };
  const view = await ask("open", plain);
  if (!view) return undefined;
  const all = allSaved();
  const saved =
    all.find(({ id }) => id === view.id) ??
    all.find((other) => other.source === source && other.digits.length === view.givens.length && !other.id);
  const puzzle = { key: saved?.key ?? view.id, id: view.id, reading: plain, view };
  if (!saved || !differs(saved, plain)) return puzzle;
  const reading = { ...plain, ...readingIn(saved) };
  const own = await ask("open", reading);
  if (own) return { ...puzzle, reading, view: own };
  // What no longer applies must not lock the solver out. A script stays in the editor.
  return state.results.open?.error ? (cancel("open"), puzzle) : undefined;
}

/** @param {Saved | Reading} holder */
const readingIn = ({ rules_text, script, no_rules }) => ({ rules_text, script, no_rules });

/**
 * @param {Saved} saved
 * @param {Reading} reading
 */
const differs = (saved, reading) => JSON.stringify(readingIn(saved)) !== JSON.stringify(readingIn(reading));

/** @param {Puzzle} puzzle */
function workOn({ key, view }) {
  const saved = savedAs(key);
  const fits = saved?.digits.length === view.givens.length;
  return {
    grid: fits ? { digits: saved.digits, layers: saved.layers } : { digits: view.givens.map(() => null), layers: [] },
    instruction: saved?.instruction ?? view.instruction,
    draft: saved?.draft ?? null,
  };
}

/**
 * Saves a part of the work on the open puzzle. What another tab has done to the rest stays.
 * @param {Partial<Saved>} fields
 */
export function keep(fields) {
  const { puzzle, grid, instruction, draft, unsaved } = opened();
  const { key, id, reading, view } = puzzle;
  const typed = instruction === view.instruction ? null : instruction;
  const rest = unsaved || !savedAs(key) ? { ...readingIn(reading), ...grid, instruction: typed, draft } : {};
  update({ unsaved: !save(key, { ...rest, id, title: view.title, source: reading.source, ...fields }) });
}

/** The grid with whatever another tab has entered, even if the news of it has not yet arrived. */
export function latestGrid() {
  const { puzzle, grid, unsaved } = opened();
  return unsaved || !savedAs(puzzle.key) ? grid : workOn(puzzle).grid;
}

let rereading = Promise.resolve(false);

/**
 * Reads the open puzzle in another way, and says whether that worked. Each change waits for the one before it.
 * @param {(reading: Reading) => Partial<Reading>} change
 */
export function reread(change) {
  const { key, id } = opened().puzzle;
  return (rereading = rereading.then(async () => {
    if (state.puzzle?.key !== key) return false;
    const { reading: before, view: shown } = state.puzzle;
    const reading = { ...before, ...change(before) };
    const view = await ask("reread", reading);
    if (!view) return false;
    const instruction = state.instruction === shown.instruction ? view.instruction : state.instruction;
    update({ puzzle: { key, id, reading, view }, instruction, pointed: [] });
    const saved = savedAs(key);
    if (!saved || differs(saved, reading)) keep(readingIn(reading));
    return true;
  }));
}

export function close() {
  history.pushState(null, "", address(""));
  follow();
}

/** @param {string} fragment */
const address = (fragment) => location.pathname + location.search + fragment;

/** The source that the history's entry holds, or else the address. */
export function sourceInAddress() {
  const fragment = location.hash.slice(1);
  try {
    return history.state?.source ?? decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

function follow() {
  cancel("open");
  const source = sourceInAddress();
  if (source) open(source, "replaceState");
  else update({ ...FRESH, recent: allSaved() });
}

function takeOverFromOtherTabs() {
  const { puzzle, unsaved } = state;
  const saved = puzzle && savedAs(puzzle.key);
  if (!puzzle) update({ recent: allSaved() });
  if (!saved || unsaved) return;
  update(workOn(puzzle));
  if (differs(saved, puzzle.reading)) reread(() => readingIn(savedAs(puzzle.key) ?? saved));
}

export function start() {
  migrate();
  update({ recent: allSaved() });
  addEventListener("popstate", follow);
  addEventListener("storage", takeOverFromOtherTabs);
  addEventListener("pageshow", ({ persisted }) => persisted && takeOverFromOtherTabs());
  follow();
}
