// Passes the engine's messages on: all are read out, and those that matter are also shown.

import { find } from "../dom.js";
import { inform } from "./dialog.js";

/** @import { App } from "../app.js" */

const TOAST_MS = 2600;

/** @param {App} app */
export function watchMessages(app) {
  const toast = find("#toast");
  const announcer = find("#announcer");
  let timer = 0;
  app.on("message", ({ tone, text }) => {
    if (tone === "warning") {
      inform("Saved data set aside", text);
      return;
    }
    // A live region stays silent if its text is unchanged, as when one refusal comes twice.
    announcer.textContent = announcer.textContent === text ? `${text}.` : text;
    clearTimeout(timer);
    toast.classList.toggle("shown", tone !== "result");
    if (tone === "result") return;
    toast.textContent = text;
    timer = window.setTimeout(() => toast.classList.remove("shown"), TOAST_MS);
  });
}
