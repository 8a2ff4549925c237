// The coach's hint.

import { html } from "lit-html";
import { _ } from "../../i18n.js";
import { N_ } from "../../text.js";
import { button } from "../controls.js";
import { sentence } from "../sentence.js";

/** @import { App } from "../../app.js" */
/** @import { Advice } from "../../bridge/messages" */

/** @param {App} app Has each new hint read out. */
export function watchHints(app) {
  let told = "";
  app.on("change", () => {
    const hint = app.aid?.kind === "hint" ? app.aid.advice?.spoken : null;
    if (hint && JSON.stringify(hint) !== told) app.tell("result", N_("Hint: {hint}", { hint }));
    told = JSON.stringify(hint);
  });
}

/**
 * @param {App} app
 * @param {Advice} advice
 */
export function hintPanel(app, { text, length }) {
  const play = () => app.perform({ type: "playHint" });
  return html`<p>${sentence(text)}</p>${length ? button("chip", play, _("Play it")) : ""}`;
}
