// Publishes the state of the engine, and offers a way on if it fails to start.

import { button, el, find, setAttribute } from "../dom.js";
import { actions, closeDialogs, Dialog } from "./dialog.js";

/** @import { App } from "../app.js" */

/** All the controls but the strip, which offers to try again. */
const NEED_THE_ENGINE = ["#export-unsaved", "#header", "#board", "#toolbar"];

/** @param {App} app */
export function watchEngine(app) {
  const root = document.documentElement;
  app.on("change", () => {
    const { engine } = app;
    if (root.dataset.engine === engine.state) return;
    setAttribute(root, "data-engine", engine.state);
    for (const selector of NEED_THE_ENGINE) find(selector).inert = engine.state === "failed";
    closeDialogs("failure");
    if (engine.state === "ready") performance.mark("engine-ready");
    if (engine.state === "failed") explainFailure(app, engine.reason);
  });
}

/**
 * @param {App} app
 * @param {string} reason
 */
function explainFailure(app, reason) {
  const dialog = new Dialog("failure", "The game could not start");
  // The dialogs under this one are of use only after a retry.
  dialog.closed.addEventListener("abort", () => {
    if (app.engine.state !== "failed") return;
    for (const other of document.querySelectorAll("dialog")) other.close();
  });
  const retry = button("primary", () => app.startEngine(), "Retry");
  retry.autofocus = true;
  dialog.show(el("p", {}, reason), actions(retry));
}
