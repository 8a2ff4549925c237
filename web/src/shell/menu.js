// The menu: everything that is not needed on every move.

import { el } from "../dom.js";
import { Dialog } from "./dialog.js";
import { openHelp } from "./help.js";
import { icon } from "./icons.js";
import { shareDeal } from "./links.js";
import { openMoves } from "./moves.js";
import { openNewGame } from "./new-game.js";
import { openRecords } from "./records.js";
import { openSettings } from "./settings.js";

/** @import { App } from "../app.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Installation } from "./installation.js" */

/**
 * @param {App} app
 * @param {Installation} installation
 */
export function openMenu(app, installation) {
  const dialog = new Dialog("menu", "Menu");
  const { table } = app;
  /**
   * @param {IconName} name
   * @param {string} label
   * @param {() => unknown} action
   */
  const tile = (name, label, action, usable = true) => {
    const element = dialog.choice("way", action, icon(name), label);
    element.disabled = !usable;
    return element;
  };
  dialog.show(
    table &&
      el(
        "div",
        { class: "this-deal" },
        el("p", {}, table.title, table.assisted && el("span", { class: "badge" }, "Assisted")),
        dialog.choice("plain", () => shareDeal(app, table), icon("share"), "Share"),
      ),
    el(
      "div",
      { class: "tiles" },
      tile("newGame", "New Game", () => openNewGame(app)),
      tile("restart", "Restart", () => app.send({ type: "restart" }), !!table),
      tile("question", "Can I still win?", () => app.send({ type: "canIWin" }), app.playable),
      tile("review", "Review", () => app.send({ type: "review" }), !!table?.scene.moves),
      tile("records", "Records", () => openRecords(app)),
      tile("moves", "Moves", () => openMoves(app), app.playable),
      tile("help", "How to play", openHelp),
      tile("settings", "Settings", () => openSettings(app), !!app.settings),
    ),
    installation.footer(dialog),
  );
}
