// Keeping the player's data safe: the backup file, and the warning when storage fails.

import { button, el, find } from "../dom.js";
import { dayText } from "./calendar.js";
import { actions, closeDialogs, Dialog, inform } from "./dialog.js";
import { handOver, readBase64 } from "./files.js";
import { icon } from "./icons.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function watchSaving(app) {
  const warning = find("#not-saving");
  find("#export-unsaved").addEventListener("click", () => exportBackup(app));
  app.on("change", () => {
    if (warning.hidden === app.saving) return;
    warning.hidden = app.saving;
    if (!app.saving) app.tell("result", "Not saving. Export a backup to keep this game");
  });

  const picker = /** @type {HTMLInputElement} */ (find("#backup-file"));
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) importBackup(app, file);
    picker.value = ""; // Or choosing the same file again would be no change.
  });

  // Some browsers put this to the player, so it waits until there is something to lose.
  const asked = new AbortController();
  const askToPersist = () => {
    asked.abort();
    navigator.storage?.persist?.().catch(() => {});
  };
  app.on("settled", askToPersist, asked.signal);
}

/** @param {App} app */
export function backupButtons(app) {
  return [
    button("plain", () => exportBackup(app), icon("download"), "Export backup"),
    button("plain", () => find("#backup-file").click(), icon("upload"), "Import backup"),
  ];
}

/**
 * @param {App} app
 * @param {() => void} [onSent] Called when the file has been handed over.
 */
export async function exportBackup(app, onSent = () => {}) {
  const text = (await app.send({ type: "export" }))?.backup;
  if (!text) return;
  const name = `spider-backup-${dayText(new Date())}.json`;
  await offerFile(new File([text], name, { type: "application/json" }), onSent);
}

/**
 * Sharing must closely follow a tap, and making the backup may have taken too long.
 * @param {File} file
 * @param {() => void} onSent
 */
async function offerFile(file, onSent) {
  const outcome = await handOver(file);
  if (outcome === "sent") onSent();
  if (outcome !== "refused") return;
  const dialog = new Dialog("share", "The backup is not saved yet");
  dialog.show(
    el("p", {}, "The share sheet did not take the file. Tap to try again."),
    actions(dialog.choice("primary", () => offerFile(file, onSent), "Save backup")),
  );
}

/**
 * @param {App} app
 * @param {File} file
 */
async function importBackup(app, file) {
  const { size } = file;
  // The engine refuses an oversized file by its size alone, so it is not even read.
  const base64 = size > (app.view?.backupLimit ?? Infinity) ? "" : await readBase64(file);
  if (base64 === null) {
    inform("Nothing was imported", "The file could not be read.");
    return;
  }
  const message = (await app.send({ type: "import", size, base64 }, { quiet: true }))?.message;
  if (message?.tone === "refusal") {
    inform("Nothing was imported", `${message.text}.`);
  } else if (message) {
    closeDialogs("settings");
    app.tell(message.tone, message.text);
  }
}
