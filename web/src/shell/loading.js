// Publishes the state of the engine, and offers a way on if it fails to start.

import { el, setAttribute } from "../dom.js";
import { actions, closeDialogs, Dialog } from "./dialog.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function watchEngine(app) {
  const root = document.documentElement;
  app.on("change", () => {
    const { engine } = app;
    if (root.dataset.engine === engine.state) return;
    setAttribute(root, "data-engine", engine.state);
    closeDialogs("failure");
    if (engine.state === "ready") performance.mark("engine-ready");
    if (engine.state !== "failed") return;
    const dialog = new Dialog("failure", "The game could not start");
    dialog.show(
      el("p", {}, engine.reason),
      actions(dialog.choice("primary", () => app.startEngine(), "Retry")),
    );
  });
}
