// Usage: node install.mjs WORK
// Installs WORK's engine wheel into WORK/installed, with WORK's micropip wheel, in full Pyodide.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [work] = process.argv.slice(2);
const names = await readdir(work);
const wheel = (/** @type {string} */ project) =>
  names.find((name) => name.startsWith(project) && name.endsWith(".whl")) ?? project;

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/work", work);
pyodide.unpackArchive(new Uint8Array(await readFile(join(work, wheel("micropip")))), "wheel");
await pyodide.runPythonAsync(`
import shutil, site, micropip
await micropip.install("emfs:/work/${wheel("spider")}", deps=False)
shutil.copytree(
    site.getsitepackages()[0] + "/engine", "/work/installed/engine", copy_function=shutil.copyfile
)
`);
