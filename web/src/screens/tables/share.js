// Share: the deal from its start, or the position as a link or as text.

import { html } from "lit-html";
import { copy, shareDeal, shareLink } from "../../commands/links.js";
import { _ } from "../../language/i18n.js";
import { N_ } from "../../language/text.js";
import { actions, button } from "../../widgets/controls.js";
import { icon } from "../../widgets/icons.js";
import { engineProgress } from "../../widgets/progress.js";

/** @import { App } from "../../app.js" */
/** @import { Answer } from "../../bridge/messages" */

/**
 * @param {App} app
 * @param {{ found?: Answer }} state
 */
export function share(app, { found }) {
  const position = found?.position;
  /** @type {(action: () => unknown, ...content: unknown[]) => unknown} */
  const way = (action, ...content) =>
    button("plain", app.navigation.leaving("share", action), ...content);
  const deal = html`<h3>${_("From the start")}</h3>
    ${way(() => shareDeal(app), icon("share"), _("Share this deal"))}`;
  const here =
    position &&
    html`<h3>${_("As it stands")}</h3>
    ${actions(
      way(() => shareLink(app, position.link), icon("share"), _("Share this position")),
      way(() => copy(app, position.text, N_("Text copied")), _("Copy as text")),
    )}
    <p class="note">${_("It holds only the cards that you can see.")}</p>
    <textarea class="table-text" readonly rows="13" dir="ltr" aria-label=${_("The table as text")}
      .value=${position.text}></textarea>`;
  return {
    title: _("Share"),
    body: html`${deal}${here ?? (app.ready ? "" : engineProgress(app.engine))}`,
  };
}
