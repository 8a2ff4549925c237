// Passes messages on: all are read out, and those that matter are also shown.

import { render } from "lit-html";
import { find } from "../dom.js";
import { plain } from "../i18n.js";
import { N_ } from "../text.js";
import { sentence } from "./sentence.js";

/** @import { App } from "../app.js" */

const TOAST_MS = 2600;

/** @param {App} app */
export function watchMessages(app) {
  const toast = find("#toast");
  const line = toast.appendChild(document.createElement("span"));
  const announcer = find("#announcer");
  let timer = 0;
  app.on("message", ({ tone, text }) => {
    if (tone === "warning") return app.inform(N_("Saved data set aside"), text);
    const spoken = plain(text);
    // A live region stays silent if its text is unchanged, as when one refusal comes twice.
    announcer.textContent = announcer.textContent === spoken ? `${spoken}.` : spoken;
    clearTimeout(timer);
    toast.classList.toggle("shown", tone !== "result");
    if (tone === "result") return;
    render(sentence(text), line);
    timer = window.setTimeout(() => toast.classList.remove("shown"), TOAST_MS);
  });
}
