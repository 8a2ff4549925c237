// How to play, illustrated with the game's own cards.

import { button, el, trusted } from "../dom.js";
import { drawBack, drawFace } from "../table/faces.js";
import { Dialog } from "./dialog.js";
import text from "./help.html";
import { openKeys } from "./shortcuts.js";

export function openHelp() {
  const page = trusted(text);
  for (const pile of page.querySelectorAll("[data-pile]")) {
    pile.append(...(pile.getAttribute("data-pile") ?? "").split(" ").filter(Boolean).map(specimen));
  }
  new Dialog("help", "How to play").show(page, button("plain", openKeys, "Keys"));
}

/** @param {string} word A face such as "9S", "9S-" for a dimmed one, or "??" for a back. */
function specimen(word) {
  if (word === "??") return el("span", { class: "card" }, drawBack());
  const state = word.endsWith("-") ? "blocked" : "";
  return el("span", { class: `card up ${state}` }, drawFace(word.slice(0, 2), false));
}
