// The engine's worker: gathers Pyodide and the engine, starts them, and answers asks in order.

import { AssetCache, asResponse } from "../cache/asset-cache.js";
import { bytesOf } from "../cache/download.js";
import { Failure } from "../failure.js";
import { N_ } from "../text.js";
import { Python, PythonError } from "./python.js";

/** @import { SiteFile } from "../cache/download.js" */
/** @import { FromWorker, Start, ToWorker } from "./protocol" */

const IMPORT_ENGINE = `
import gc

# The engine makes no reference cycles, so the collector would only pause its searches. Frozen
# modules are never scanned, and a collection waits for more objects than a search holds.
gc.disable()
import engine.session
gc.freeze()
gc.set_threshold(1_000_000)
gc.enable()
`;

/** @type {(json: string) => string} */
let handle;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

addEventListener("message", async (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  try {
    if (data.type === "start") handle = await start(data);
    post({ type: "answer", json: data.type === "ask" ? handle(data.json) : "" });
  } catch (error) {
    const fatal = data.type === "start" || !(error instanceof PythonError);
    post({ type: "failure", words: explain(error, data), fatal });
  }
});

/** @param {Start} request */
async function start({ scope, files, networks, maxTouchPoints }) {
  // Pyodide avoids a crash on iPads, and knows one by this property, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  showAlive();

  const obtain = obtainer(new AssetCache(scope));
  const wasm = obtain(files.wasm).then((response) => WebAssembly.compileStreaming(response));
  const data = Promise.all(
    Object.entries(networks).map(async ([path, file]) => ({
      path,
      bytes: await obtain(file).then(bytesOf),
    })),
  );
  const [createModule, library, engine] = await Promise.all([
    obtain(files.glue).then(importDefault),
    obtain(files.library).then(bytesOf),
    obtain(files.engine).then(bytesOf),
    wasm,
    data,
  ]);
  const python = await Python.start({ createModule, wasm, library, engine });
  python.run(IMPORT_ENGINE);
  for (const { path, bytes } of await data) python.addData(path, bytes);
  return python.textFunction("engine.session", "handle");
}

/** A worker dies without an event, but it does let go of its locks, and the page can see that. */
function showAlive() {
  const lock = `spider-solitaire:worker:${Math.random()}`;
  const hold = () => new Promise(() => post({ type: "alive", lock }));
  navigator.locks?.request(lock, hold).catch(() => {}); // Blocked storage has no locks either.
}

/**
 * Make a function that takes a file from the cache, or downloads it and reports the bytes.
 * @param {AssetCache} cache
 */
function obtainer(cache) {
  let loaded = 0;
  let total = 0;
  return async (/** @type {SiteFile} */ file) => {
    const kept = await cache.find(file.url);
    if (kept) return kept;
    total += file.sent;
    let counted = 0;
    const bytes = await cache.download(file, (share) => {
      const count = Math.round(share * file.sent);
      loaded += count - counted;
      counted = count;
      post({ type: "progress", loaded, total });
    });
    // The game plays without a cache. It is for the service worker to say that it is not offline.
    await cache.keep(file, bytes).catch(() => {});
    return asResponse(file, bytes);
  };
}

/** @param {Response} script */
async function importDefault(script) {
  const url = URL.createObjectURL(await script.blob());
  try {
    return (await import(url)).default;
  } finally {
    URL.revokeObjectURL(url);
  }
}

/**
 * @param {unknown} error
 * @param {ToWorker} request
 */
function explain(error, request) {
  if (error instanceof Failure) return error.words;
  if (request.type === "ask") return N_("{text}", { text: String(error) });
  console.error(error);
  const cause = String(error).split("\n").pop() ?? "";
  return N_("The game’s engine could not start in this browser ({cause}).", { cause });
}
