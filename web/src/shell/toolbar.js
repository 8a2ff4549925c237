// The buttons within reach of the thumb.

import { button, el, find, setAttribute } from "../dom.js";
import { icon } from "./icons.js";
import { openMenu } from "./menu.js";
import { openNewGame } from "./new-game.js";

/** @import { App } from "../app.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Installation } from "./installation.js" */

/** @param {App} app */
export function askForHint(app) {
  app.whenSettled(() => app.send({ type: "hint" }));
}

/**
 * @param {App} app
 * @param {Installation} installation
 */
export function buildToolbar(app, installation) {
  const menu = tool("menu", "Menu", () => openMenu(app, installation));
  const newGame = tool("newGame", "New Game", () => openNewGame(app));
  const restart = tool("restart", "Restart", () => app.send({ type: "restart" }));
  const hint = tool("hint", "Hint", () => askForHint(app));
  const redo = tool("redo", "Redo", () => app.act("redo"));
  const undo = tool("undo", "Undo", () => app.act("undo"));
  for (const extra of [newGame, restart]) extra.classList.add("wide-only");
  find("#toolbar").append(menu, newGame, restart, hint, redo, undo);

  // Dimmed rather than disabled: focus stays put, and a tap is told why nothing happens.
  const update = () => {
    /** @type {[HTMLElement, unknown][]} */
    const tools = [
      [restart, app.table],
      [hint, app.playable],
      [redo, app.table?.canRedo],
      [undo, app.table?.canUndo],
    ];
    for (const [element, usable] of tools) setAttribute(element, "aria-disabled", String(!usable));
  };
  update();
  app.on("change", update);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} action
 */
function tool(name, label, action) {
  const element = button("tool", action, icon(name), el("span", {}, label));
  element.dataset.testid = name;
  return element;
}
