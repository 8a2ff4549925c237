// The engine's question, for as long as the engine is asking it.

import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { actions, button } from "../widgets/controls.js";
import { sentence } from "../widgets/sentence.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function question(app) {
  if (!app.question) return null;
  const { id, title, text, choices } = app.question;
  const buttons = choices.map((label, index) =>
    button(
      index === choices.length - 1 ? "primary" : "plain",
      () => app.answer(id, index),
      sentence(label),
    ),
  );
  return {
    title: sentence(title),
    body: keyed(id, html`<p>${sentence(text)}</p>${actions(buttons)}`),
    onClose: () => app.answer(id, 0),
  };
}
