// Work that the browser keeps. Each puzzle has an entry of its own, so that tabs never write over each other's.

import { isBlank } from "./grid.js";

const PREFIX = "padcheck:";
/** The one entry in which the first format kept all puzzles. */
const FIRST_FORMAT = "padcheck";
const UNTOUCHED_KEPT = 12;

/** @type {Omit<Saved, "key">} */
const NOTHING = {
  ...{ id: "", title: "", time: 0, source: "", rules_text: "", script: "", no_rules: [] },
  ...{ instruction: null, draft: null, digits: [], layers: [] },
};

/**
 * Storage may be forbidden or full, and its entries damaged.
 * @template Value
 * @param {() => Value} action
 */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @returns {Saved | undefined}
 */
export function savedAs(key) {
  const saved = { ...NOTHING, ...attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "")), key };
  return saved.source && [saved.digits, saved.layers, saved.no_rules].every(Array.isArray) ? saved : undefined;
}

/** The latest first. */
export function allSaved() {
  const names = (attempt(() => Object.keys(localStorage)) ?? []).filter((name) => name.startsWith(PREFIX));
  return names.flatMap((name) => savedAs(name.slice(PREFIX.length)) ?? []).sort((a, b) => b.time - a.time);
}

/** @param {Saved} saved */
export const hasWork = (saved) =>
  !isBlank(saved) ||
  Boolean(saved.rules_text || saved.script || saved.no_rules.length || saved.instruction || saved.draft);

/**
 * Writes these fields and leaves the others. Says whether it could: no other puzzle's work is given up for room.
 * @param {string} key
 * @param {Partial<Saved>} fields
 */
export function save(key, fields) {
  const text = JSON.stringify({ ...savedAs(key), time: Date.now(), ...fields, key: undefined });
  const write = () => attempt(() => (localStorage.setItem(PREFIX + key, text), true)) ?? false;
  if (write()) return true;
  forgetUntouched(0);
  return write();
}

/** @param {string} key */
export const forget = (key) => attempt(() => localStorage.removeItem(PREFIX + key));

export function forgetUntouched(kept = UNTOUCHED_KEPT) {
  const untouched = allSaved().filter((saved) => !hasWork(saved));
  for (const { key } of untouched.slice(kept)) forget(key);
}

/** Gives each puzzle of the first format its own entry. The old one goes only when they all have theirs. */
export function migrate() {
  attempt(() => {
    const { puzzles } = JSON.parse(localStorage.getItem(FIRST_FORMAT) ?? "");
    const known = new Set(allSaved().map(({ source }) => source));
    const now = Date.now();
    let isWhole = true;
    for (const [place, { source, rulesText, instruction, digits, layers }] of puzzles.entries()) {
      const marked = layers.filter(/** @param {Grid["layers"][0]} layer */ ([, marks]) => marks.some(Boolean));
      const fields = { source, rules_text: rulesText ?? "", instruction: instruction || null, digits, layers: marked };
      if (!known.has(source) && !save(`${now}-${place}`, { ...fields, time: now - place })) isWhole = false;
    }
    if (isWhole) localStorage.removeItem(FIRST_FORMAT);
  });
}
