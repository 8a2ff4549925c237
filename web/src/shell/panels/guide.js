// The controls for following the solver's winning line: watch, pause, step, take over.

import { button, el, setText } from "../../dom.js";

/** @import { App } from "../../app.js" */
/** @import { Panel } from "../strip.js" */

const WATCH_STEP_MS = 550;
let startsWatching = false;

/**
 * @param {App} app
 * @param {{ watch: boolean }} options
 */
export function showWinningLine(app, { watch }) {
  startsWatching = watch;
  return app.send({ type: "guide" });
}

/**
 * @param {App} app
 * @param {AbortSignal} removed
 * @returns {Panel}
 */
export function guidePanel(app, removed) {
  let watching = startsWatching;
  const step = () => app.perform({ type: "step" });
  /** @param {boolean} on */
  const watch = (on) => {
    watching = on;
    setText(toggle, on ? "Pause" : "Watch");
  };
  const pauseAndStep = () => {
    watch(false);
    step();
  };
  const text = el("p");
  const toggle = button("chip", () => watch(!watching));
  watch(watching);

  const timer = setInterval(() => {
    const inView = !document.hidden && !document.querySelector("dialog[open]");
    if (watching && inView && !app.acting) step();
  }, WATCH_STEP_MS);
  removed.addEventListener("abort", () => clearInterval(timer));

  return {
    children: [
      text,
      toggle,
      button("chip", pauseAndStep, "Step"),
      button("chip", () => app.send({ type: "dismiss" }), "Take over"),
    ],
    update: () => setText(text, (app.aid?.kind === "guide" && app.aid.advice?.text) || ""),
  };
}
