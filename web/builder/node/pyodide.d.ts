declare module "pyodide/pyodide.asm.mjs" {
  const createModule: import("../../src/runtime/python.js").Parts["createModule"];
  export default createModule;
}
