// The build copies pyodide.js here from Pyodide's package.

export { loadPyodide } from "pyodide";
