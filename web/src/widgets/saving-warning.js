// The banner that shows for as long as storage fails.

import { html, render } from "lit-html";
import { exportBackup } from "../commands/backup.js";
import { find } from "../dom.js";
import { _ } from "../i18n.js";
import { N_ } from "../text.js";
import { button } from "./controls.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function watchSavingWarning(app) {
  const banner = find("#not-saving");
  app.on("change", () => {
    if (banner.hidden && !app.saving)
      app.tell("result", N_("Not saving. Export a backup to keep this game"));
    banner.hidden = app.saving;
    if (app.saving) return;
    render(
      html`<p><strong>${_("Not saving.")}</strong> ${_("This browser’s storage is full or blocked.")}</p>
        ${button("chip", () => exportBackup(app), _("Export"))}`,
      banner,
    );
  });
}
