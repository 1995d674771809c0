// The build copies pyodide.asm.js here from Pyodide's package.

declare const createPyodideModule: import("pyodide").PyodideConfig["createPyodideModule"];
export default createPyodideModule;
