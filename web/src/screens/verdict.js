// "Can I still win?"

import { html } from "lit-html";
import { _ } from "../i18n.js";
import { actions, button, engineButtons } from "../widgets/controls.js";
import { progress } from "../widgets/progress.js";
import { sentence } from "../widgets/sentence.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function verdict(app) {
  if (app.aid?.kind !== "verdict") return null;
  const { outcome, title, text, percent, buttons } = app.aid;
  const onClose = () => app.dismiss();
  const body =
    outcome === "searching"
      ? html`${progress(sentence(text), percent)} ${actions(button("plain", onClose, _("Cancel")))}`
      : html`<p role="alert">${sentence(text)}</p>${actions(engineButtons(app, buttons, "dialog"))}`;
  return { title: sentence(title), body, onClose };
}
