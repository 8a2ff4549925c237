// Short screens that say one thing and offer a way on.

import { html } from "lit-html";
import { canInstall } from "../browser/platform.js";
import { exportBackup } from "../commands/backup.js";
import { install } from "../commands/install.js";
import { _ } from "../language/i18n.js";
import { actions, button } from "../widgets/controls.js";
import { sentence } from "../widgets/sentence.js";

/** @import { App } from "../app.js" */
/** @import { Value } from "../bridge/messages" */

/**
 * @param {App} app
 * @param {{ title: Value, text: Value }} state
 */
export function notice(app, { title, text }) {
  return sheet(
    sentence(title),
    sentence(text),
    button("primary", () => app.navigation.close("notice"), _("OK")),
  );
}

/**
 * @param {App} app
 * @param {{ retry: () => void }} state
 */
export function retryExport(app, { retry }) {
  const again = app.navigation.leaving("retryExport", retry);
  const text = _("The share sheet did not take the file. Tap to try again.");
  return sheet(_("The backup is not saved yet"), text, button("primary", again, _("Save backup")));
}

/** @param {App} app */
export function eviction(app) {
  return sheet(
    _("Keep your records"),
    _(
      "This browser may erase your game and records after seven days without a visit. Export a backup, or install the game and import the backup there.",
    ),
    canInstall() ? button("plain", () => install(app), _("Install")) : "",
    button("primary", () => exportBackup(app), _("Export")),
  );
}

/**
 * @param {App} app
 * @param {{ exported?: boolean }} state
 */
export function update(app, { exported }) {
  const { navigation, installation } = app;
  const title = _("Export before updating");
  const wait = button("plain", () => navigation.close("update"), _("Wait"));
  if (exported) {
    const text = _("Check that you have the backup file. Then update, and import it.");
    return sheet(
      title,
      text,
      wait,
      button("plain", () => installation.applyUpdate?.(), _("Update")),
    );
  }
  const save = () => exportBackup(app, () => navigation.update("update", { exported: true }));
  const text = _("Your game is not being saved, so updating now would lose it.");
  return sheet(title, text, button("primary", save, _("Export")), wait);
}

/** @param {App} app Is told of each failure once. After that, the strip offers to try again. */
export function watchFailures(app) {
  /** @type {unknown} */
  let told;
  app.on("change", () => {
    if (app.engine.state !== "failed" || app.engine === told) return;
    told = app.engine;
    app.navigation.open("failure", { reason: app.engine.reason });
  });
}

/**
 * @param {App} app
 * @param {{ reason: Value }} state
 */
export function failure(app, { reason }) {
  const { applyUpdate } = app.installation;
  const body = sheet(
    _("The game could not start"),
    sentence(reason),
    // The menu is out of reach, and a new release may be the cure.
    applyUpdate && button("plain", applyUpdate, _("Update")),
    button("primary", () => app.startEngine(), _("Retry")),
  );
  // The screens under it are of use only after a retry.
  return { ...body, back: () => app.navigation.closeAll() };
}

/**
 * @param {unknown} title
 * @param {unknown} text
 * @param {unknown[]} buttons
 */
function sheet(title, text, ...buttons) {
  return { title, body: html`<p>${text}</p>${actions(buttons)}` };
}
