// The buttons within reach of the thumb.

import { html, render } from "lit-html";
import { askForHint } from "../commands/shortcuts.js";
import { find } from "../dom.js";
import { _ } from "../i18n.js";
import { tapToDeal } from "../table/stock.js";
import { icon } from "./icons.js";

/** @import { App } from "../app.js" */
/** @import { IconName } from "./icons.js" */

/** @param {App} app */
export function watchToolbar(app) {
  const toolbar = find("#toolbar");
  app.on("change", () => render(tools(app), toolbar));
}

/** @param {App} app */
function tools(app) {
  const { game, navigation } = app;
  return [
    tool("menu", _("Menu"), () => navigation.open("menu"), true),
    tool("newGame", _("New Game"), () => navigation.open("newGame"), true, "wide-only"),
    tool("restart", _("Restart"), () => app.perform({ type: "restart" }), !!game, "wide-only"),
    tool("hint", _("Hint"), () => askForHint(app), app.playable),
    tool("deal", _("Deal"), (tap) => tapToDeal(app, tap), !!game?.scene.stock.length),
    tool("redo", _("Redo"), () => app.act("redo"), !!game?.canRedo),
    tool("undo", _("Undo"), () => app.act("undo"), !!game?.canUndo),
  ];
}

/**
 * Dimmed rather than disabled: focus stays put, and a tap is told why nothing happens.
 * @param {IconName} name
 * @param {string} label
 * @param {(tap: Event) => unknown} action
 * @param {boolean} usable
 */
function tool(name, label, action, usable, className = "") {
  return html`<button type="button" class="tool ${className}" data-testid=${name}
    aria-disabled=${String(!usable)} @click=${action}>${icon(name)}<span>${label}</span></button>`;
}
