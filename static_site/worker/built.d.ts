// The build writes built.js.

/** Pyodide's list of its packages, with none in it. */
export const LOCK: import("pyodide").Lockfile;
