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
  /** @type {Set<string>} */
  const dismissed = new Set();
  app.on("celebrated", () => app.table && openWin(app, app.table));
  app.on("change", () => {
    const { table } = app;
    const ending = deadEnd(app);
    if (!ending && table?.status !== "won") closeDialogs("ending");
    const stage = table && app.aid?.kind !== "review" ? stageOf(table) : "";
    if (stage !== announced) announced = "";
    if (!table || !ending || announced || dismissed.has(stage)) return;
    announced = stage;
    const { closed } = openDeadEnd(app, table, ending, () => dismissed.delete(stage));
    closed.addEventListener("abort", () => deadEnd(app) && dismissed.add(stage));
  });
}

/**
 * What stays the same for as long as the player only shuffles cards in one dead end.
 * @param {Table} table
 */
function stageOf({ game, scene }) {
  const hidden = scene.columns.map(({ cards }) => cards.filter((card) => !card.face).length);
  return `${game} ${scene.stock.length} ${hidden} ${scene.runs.length}`;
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
 * @param {() => void} answered Undo and Review close the sheet too, but do not wave it away.
 */
function openDeadEnd(app, table, { title, text }, answered) {
  const dialog = new Dialog("ending", title);
  const restart = () => app.send({ type: "restart" });
  const undo = () => {
    answered();
    app.act("undo");
  };
  const review = () => {
    answered();
    app.send({ type: "review" });
  };
  return dialog.show(
    el("p", {}, text),
    actions(
      table.canUndo && dialog.choice("plain", undo, "Undo"),
      dialog.choice("plain", review, "Review"),
      dialog.choice("plain", restart, "Restart"),
    ),
    dialog.choice("primary", () => openNewGame(app), "New Game"),
  );
}
