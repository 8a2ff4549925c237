// Usage: node python.mjs WORK LIBRARY.zip [ENGINE.zip] < script.py
// Runs a script in Pyodide as the page starts it, in the folder WORK.

import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import createModule from "pyodide/pyodide.asm.mjs";
import { Python, PythonError } from "../../src/runtime/python.js";

const [work, library, engine] = process.argv.slice(2);
const read = (/** @type {string | URL} */ path) => new Uint8Array(readFileSync(path));
const script = await text(process.stdin);

try {
  const python = await Python.start({
    createModule,
    wasm: WebAssembly.compile(read(new URL(import.meta.resolve("pyodide/pyodide.asm.wasm")))),
    library: read(library),
    engine: engine ? read(engine) : undefined,
  });
  python.files.mkdir("/work");
  python.files.mount(python.files.filesystems.NODEFS, { root: work }, "/work");
  python.files.chdir("/work");
  python.run(script);
} catch (error) {
  console.error(error instanceof PythonError ? error.message : error);
  process.exitCode = 1;
}
// Pyodide leaves a message channel open, so Node would never end by itself.
process.stdout.write("", () => process.exit());
