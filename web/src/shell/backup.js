// Keeping the player's data safe: the backup file, and the warning when storage fails.

import { button, el, find } from "../dom.js";
import { dayText } from "./calendar.js";
import { closeDialogs, inform } from "./dialog.js";
import { icon } from "./icons.js";

/** @import { App } from "../app.js" */

const DOWNLOAD_GRACE_MS = 60_000;

/** @param {App} app */
export function watchSaving(app) {
  const warning = find("#not-saving");
  find("#export-unsaved").addEventListener("click", () => exportBackup(app));
  app.on("change", () => {
    if (warning.hidden === app.saving) return;
    warning.hidden = app.saving;
    if (!app.saving) app.tell("result", "Not saving. Export a backup to keep this game");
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
  const picker = el("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await importBackup(app, file);
    picker.value = "";
  });
  return [
    button("plain", () => exportBackup(app), icon("download"), "Export backup"),
    button("plain", () => picker.click(), icon("upload"), "Import backup"),
    picker,
  ];
}

/** @param {App} app */
async function exportBackup(app) {
  const text = (await app.send({ type: "export" }))?.backup;
  if (!text) return;
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  el("a", { href, download: `spider-backup-${dayText(new Date())}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_GRACE_MS);
}

/**
 * @param {App} app
 * @param {File} file
 */
async function importBackup(app, file) {
  const { size } = file;
  // The engine refuses an oversized file by its size alone, so it is not even read.
  const base64 = size > (app.view?.backupLimit ?? 0) ? "" : await readBase64(file);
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

/**
 * @param {File} file
 * @returns {Promise<string | null>}
 */
function readBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}
