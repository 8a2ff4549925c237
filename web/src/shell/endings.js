// The screens that end a game: the win, "No More Moves" and "No useful moves left".

import { el } from "../dom.js";
import { formatTime } from "../table/header.js";
import { figures } from "./controls.js";
import { actions, closeDialogs, Dialog } from "./dialog.js";
import { shareDeal } from "./links.js";
import { openNewGame } from "./new-game.js";

/** @import { App } from "../app.js" */
/** @import { Table } from "../bridge/messages" */

const DEAD_ENDS = {
  stuck: { title: "No More Moves", text: "The stock is empty and no card can move." },
  futile: {
    title: "No useful moves left",
    text: "Cards can still move, but none of it can turn a card or complete a run.",
  },
};

/** @param {App} app */
export function deadEnd({ table, findings, aid }) {
  if (!table || aid?.kind === "review") return null;
  return table.status === "stuck"
    ? DEAD_ENDS.stuck
    : findings.noUsefulMoves
      ? DEAD_ENDS.futile
      : null;
}

/** @param {App} app */
export function watchEndings(app) {
  let announced = "";
  app.on("celebrated", () => app.table && openWin(app, app.table));
  app.on("change", () => {
    const { table } = app;
    const ending = deadEnd(app);
    const key = ending ? `${table?.game} ${ending.title}` : "";
    if (!ending && table?.status !== "won") closeDialogs("ending");
    // Once waved away, it stays away for as long as the player shuffles cards in the same dead end.
    if (table && ending && key !== announced) openDeadEnd(app, table, ending);
    announced = key;
  });
}

/**
 * @param {App} app
 * @param {Table} table
 */
function openWin(app, table) {
  const dialog = new Dialog("ending", "You won!");
  const mark = table.practice
    ? "Practice"
    : table.assisted
      ? "Assisted"
      : table.newBest && "New best";
  dialog.show(
    el("p", { class: "note" }, table.title, mark && el("span", { class: "badge" }, mark)),
    figures([
      ["Score", table.scene.score],
      ["Moves", table.scene.moves],
      ["Time", formatTime(table.elapsedMs)],
    ]),
    actions(
      dialog.choice("plain", () => app.send({ type: "review" }), "Review"),
      dialog.choice("plain", () => shareDeal(app, table), "Share"),
      dialog.choice("primary", () => openNewGame(app), "New Game"),
    ),
  );
}

/**
 * @param {App} app
 * @param {Table} table
 * @param {{ title: string, text: string }} ending
 */
function openDeadEnd(app, table, { title, text }) {
  const dialog = new Dialog("ending", title);
  const restart = () => app.send({ type: "restart" }, { confirmed: true });
  dialog.show(
    el("p", {}, text),
    actions(
      table.canUndo && dialog.choice("plain", () => app.act("undo"), "Undo"),
      dialog.choice("plain", () => app.send({ type: "review" }), "Review"),
      dialog.choice("plain", restart, "Restart"),
    ),
    dialog.choice("primary", () => openNewGame(app), "New Game"),
  );
}
