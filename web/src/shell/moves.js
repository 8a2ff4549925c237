// Every legal move as a button, which is the quickest way to play with a screen reader.

import { el } from "../dom.js";
import { moveText } from "../table/hand.js";
import { Dialog } from "./dialog.js";

/** @import { App } from "../app.js" */

/** @param {App} app */
export function openMoves(app) {
  const dialog = new Dialog("moves", "Moves");
  /**
   * @param {string} action
   * @param {string} name
   */
  const item = (action, name) =>
    el(
      "li",
      {},
      dialog.choice("way", () => app.act(action), name),
    );
  const items = (app.table?.lifts ?? []).flatMap((lift) =>
    lift.targets.map((target) =>
      item(moveText(lift, target), `${lift.name}: column ${lift.column + 1} to ${target + 1}`),
    ),
  );
  if (app.table?.canDeal) items.push(item("deal", "Deal"));
  dialog.show(items.length ? el("ul", {}, ...items) : el("p", {}, "There is no legal move."));
}
