// The letter keys, and the list of all keys. The columns' own keys are in `table/keyboard.js`.

import { el } from "../dom.js";
import { keyName } from "../table/keys.js";
import { Dialog, isOpen } from "./dialog.js";
import { openMoves } from "./moves.js";
import { openNewGame } from "./new-game.js";
import { askForHint } from "./toolbar.js";

/** @import { App } from "../app.js" */

const KEY_LIST = [
  ["1 to 9, 0", "Pick a column, then a target"],
  ["Left, Right", "Move between columns"],
  ["Up, Down", "Hold more or fewer cards"],
  ["Enter", "Pick up, or put here"],
  ["Escape", "Put down"],
  ["F", "Fan out a tight column"],
  ["D", "Deal"],
  ["U, Ctrl+Z", "Undo"],
  ["R, Ctrl+Shift+Z", "Redo"],
  ["H", "Hint"],
  ["M", "List the moves"],
  ["N", "New game"],
  ["?", "This list"],
];

const UNDO_KEYS = ["u", "ctrl+z"];

export function openKeys() {
  const rows = KEY_LIST.map(([keys, effect]) =>
    el("div", {}, el("dt", {}, keys), el("dd", {}, effect)),
  );
  new Dialog("keys", "Keys").show(el("dl", { class: "keys" }, ...rows));
}

/** @param {App} app */
export function watchShortcuts(app) {
  /** @param {string} action */
  const act = (action) => () => app.playable && app.act(action);
  /** @type {Record<string, () => unknown>} */
  const commands = {
    d: act("deal"),
    u: act("undo"),
    "ctrl+z": act("undo"),
    r: act("redo"),
    "ctrl+shift+z": act("redo"),
    h: () => app.playable && askForHint(app),
    m: () => app.playable && openMoves(app),
    n: () => openNewGame(app),
    "?": openKeys,
  };
  addEventListener("keydown", (event) => {
    const control = event.ctrlKey || event.metaKey;
    const chord = (control ? (event.shiftKey ? "ctrl+shift+" : "ctrl+") : "") + keyName(event);
    // An ending leaves the table in view and offers Undo, so it lets those keys through.
    const passable = isOpen("ending") && UNDO_KEYS.includes(chord) ? 1 : 0;
    if (event.altKey || document.querySelectorAll("dialog[open]").length > passable) return;
    // A key held down may undo many moves, but must not deal the whole stock.
    if (!Object.hasOwn(commands, chord) || (event.repeat && chord === "d")) return;
    event.preventDefault();
    commands[chord]?.();
  });
}
