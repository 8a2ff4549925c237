// The controls for following the solver's winning line: watch, pause, step, take over.

import { html } from "lit-html";
import { _ } from "../../i18n.js";
import { button } from "../controls.js";
import { sentence } from "../sentence.js";

/** @import { App } from "../../app.js" */
/** @import { AdviceAid } from "../../bridge/messages" */

const WATCH_STEP_MS = 550;
let timer = 0;

/** @param {App} app */
export function watchGuide(app) {
  let guiding = false;
  app.on("change", () => {
    const { aid } = app;
    if (guiding !== (aid?.kind === "guide")) watch(app, aid?.kind === "guide" && aid.watching);
    guiding = aid?.kind === "guide";
  });
}

/**
 * @param {App} app
 * @param {AdviceAid} guide
 */
export function guidePanel(app, { advice }) {
  const toggle = () => {
    watch(app, !timer);
    app.redraw();
  };
  const step = () => {
    watch(app, false);
    app.perform({ type: "step" });
  };
  return html`<p>${advice && sentence(advice.text)}</p>
    ${button("chip", toggle, timer ? _("Pause") : _("Watch"))} ${button("chip", step, _("Step"))}
    ${button("chip", () => app.dismiss(), _("Take over"))}`;
}

/**
 * @param {App} app
 * @param {boolean} on
 */
function watch(app, on) {
  const tick = () => {
    const inView = !document.hidden && !document.querySelector("dialog[open]");
    if (inView && !app.acting) app.perform({ type: "step" });
  };
  clearInterval(timer);
  timer = on ? window.setInterval(tick, WATCH_STEP_MS) : 0;
}
