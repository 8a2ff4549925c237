// The coach's hint, or the next step of the solver's winning line.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engineButtons } from "../controls.js";
import { sentence } from "../sentence.js";

/** @import { App } from "../../app.js" */
/** @import { Panel } from "../strip.js" */

/** @param {App} app Has whatever an arrow points out read aloud too. */
function watch(app) {
  let told = "";
  app.on("change", () => {
    const [mode] = app.modes;
    const spoken = mode && mode.kind !== "review" && "advice" in mode ? mode.advice?.spoken : null;
    if (spoken && JSON.stringify(spoken) !== told) app.tell("result", spoken);
    told = JSON.stringify(spoken);
  });
}

/** @type {Panel<"hint" | "guide">} */
export const advice = {
  watch,
  draw(app, { kind, advice, buttons }) {
    if (!advice) return null;
    const panel = html`<p class="scrolls" tabindex="0">${sentence(advice.text)}</p>
    <div class="chips">${engineButtons(app, buttons, "strip")}</div>`;
    // Each tap on Step counts, but a double tap must not play a hint that has not been read.
    return kind === "hint" ? keyed(JSON.stringify(advice), panel) : panel;
  },
};
