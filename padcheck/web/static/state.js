// The one owner of the page's state. Everything on the screen is drawn from it, and only `update` changes it.

import { subjectOf } from "./subjects.js";

/** What each puzzle starts with. */
export const FRESH = {
  puzzle: null,
  grid: { digits: [], layers: [] },
  instruction: "",
  draft: null,
  cursor: 0,
  layer: null,
  brush: "",
  undos: [],
  redos: [],
  pointed: [],
  withSolution: false,
};

/** @type {Readonly<State>} */
export let state = {
  ...FRESH,
  loading: null,
  examples: [],
  recent: [],
  unsaved: false,
  format: "sudokupad",
  results: {},
};

/** @type {(() => void)[]} */
const watchers = [];

/**
 * A result lasts only as long as its subject does, so none can show beside another puzzle, grid or choice.
 * @param {Partial<State>} changes
 */
export function update(changes) {
  state = { ...state, ...changes };
  const results = { ...state.results };
  for (const name of /** @type {Question[]} */ (Object.keys(results))) {
    if (results[name]?.subject === JSON.stringify(subjectOf(name, state))) continue;
    results[name]?.stop.abort();
    delete results[name];
  }
  state = { ...state, results };
  for (const watcher of watchers) watcher();
}

/**
 * Draws now, and again whenever one of the parts has changed.
 * @param {(state: Readonly<State>) => unknown[]} parts
 * @param {(state: Readonly<State>) => void} draw
 */
export function watch(parts, draw) {
  /** @type {unknown[] | undefined} */
  let drawn;
  const watcher = () => {
    const now = parts(state);
    if (drawn?.length === now.length && now.every((part, index) => part === drawn?.[index])) return;
    drawn = now;
    draw(state);
  };
  watchers.push(watcher);
  watcher();
}

/**
 * Like `watch`, for what is only shown while a puzzle is open.
 * @param {(state: Open) => unknown[]} parts
 * @param {(state: Open) => void} draw
 */
export function watchOpen(parts, draw) {
  watch(
    ({ puzzle }) => (puzzle ? parts(opened()) : []),
    ({ puzzle }) => puzzle && draw(opened()),
  );
}

/** The state, for a control that can only be reached while a puzzle is open. */
export function opened() {
  if (!state.puzzle) throw new Error("no puzzle is open");
  return /** @type {Open} */ (state);
}
