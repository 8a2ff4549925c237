// Passes messages on: all are read out, and those that matter are also shown.

import { render } from "lit-html";
import { find } from "../browser/dom.js";
import { plain } from "../language/i18n.js";
import { N_ } from "../language/text.js";
import { sentence } from "./sentence.js";

/** @import { App } from "../app.js" */
/** @import { Sentence } from "../bridge/messages" */

const TOAST_MS = 2600;
/** A live region is heard only if it was there, and said something else, a moment before. */
const SILENCE_MS = 100;

const toast = find("#toast");
const announcer = find("#announcer");

/** @param {App} app */
export function watchMessages(app) {
  const line = toast.appendChild(document.createElement("span"));
  const hide = () => toast.classList.remove("shown");
  let [showing, silence, busyUntil] = [0, 0, 0];
  toast.addEventListener("click", hide);
  app.on("message", ({ tone, text }) => {
    if (tone === "warning") return app.inform(N_("Saved data set aside"), text);
    busyUntil = performance.now() + TOAST_MS;
    clearTimeout(showing);
    clearTimeout(silence);
    announcer.replaceChildren();
    silence = window.setTimeout(() => announcer.append(plain(text)), SILENCE_MS);
    if (tone === "result") return hide();
    render(sentence(text), line);
    toast.classList.add("shown");
    showing = window.setTimeout(hide, TOAST_MS);
  });

  /** @param {Sentence} text It cuts no other message short. */
  const tellWhenFree = (text) => {
    const wait = busyUntil - performance.now();
    if (wait > 0) setTimeout(tellWhenFree, wait, text);
    else app.tell("notice", text);
  };
  app.on("aside", tellWhenFree);
}

/**
 * Outside a modal dialog nothing is seen or heard, so messages live in the topmost one.
 * @param {HTMLElement} home
 */
export function houseMessages(home = find("#app")) {
  if (toast.parentElement !== home) home.append(toast, announcer);
}
