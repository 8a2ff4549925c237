// The answer to a question about the game, such as "Can I still win?".

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { _ } from "../i18n.js";
import { actions, button, engineButtons } from "../widgets/controls.js";
import { progress } from "../widgets/progress.js";
import { sentence } from "../widgets/sentence.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function verdict(app) {
  const { aid } = app;
  const shown = aid?.kind === "review" ? aid.verdict : aid?.kind === "verdict" && aid;
  if (!shown) return null;
  const { title, text, searching, percent, buttons } = shown;
  const onClose = () => (shown === aid ? app.dismiss() : app.send({ type: "back" }));
  const choices = buttons.length
    ? engineButtons(app, buttons, "dialog")
    : button("plain", onClose, searching ? _("Cancel") : _("OK"));
  const body = html`<p role="status">${sentence(text)}</p>
    ${searching ? progress(html`<span class="unseen">${_("Thinking…")}</span>`, percent) : ""}
    ${keyed(JSON.stringify(buttons), actions(choices))}`;
  return { title: sentence(title), body, onClose };
}
