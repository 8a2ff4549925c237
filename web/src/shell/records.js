// The Records dialog.

import { button, el, svg } from "../dom.js";
import { formatTime } from "../table/header.js";
import { counted, figures } from "./controls.js";
import { Dialog } from "./dialog.js";
import { DEFAULT_SUITS, difficultyTabs } from "./difficulties.js";

/** @import { App } from "../app.js" */
/** @import { RecentGame, RecordSheet } from "../bridge/messages" */

const CHART = { width: 320, height: 96, label: 14, fewestBars: 10 };

/** @param {App} app */
export async function openRecords(app) {
  let suits = app.table?.suits ?? DEFAULT_SUITS;
  let sheets = (await app.send({ type: "records" }))?.records;
  if (!sheets) return;
  const page = el("div", { class: "sheet" });
  const draw = () => {
    const sheet = sheets?.find((each) => each.suits === suits);
    if (sheet) page.replaceChildren(...drawSheet(sheet));
  };
  const reset = () => app.send({ type: "resetRecords" });
  let standings = JSON.stringify(app.view?.standings);
  const refresh = async () => {
    if (standings === JSON.stringify(app.view?.standings)) return;
    standings = JSON.stringify(app.view?.standings);
    sheets = (await app.send({ type: "records" }))?.records ?? sheets;
    draw();
  };
  draw();
  const tabs = difficultyTabs(suits, (chosen) => {
    suits = chosen;
    draw();
  });
  const dialog = new Dialog("records", "Records");
  app.on("change", refresh, dialog.closed);
  dialog.show(tabs, page, button("quiet", reset, "Reset records"));
}

/** @param {RecordSheet} sheet */
function drawSheet(sheet) {
  const { winPercent, bestTimeMs, assistedWins, recent } = sheet;
  const assisted = assistedWins ? `${counted(assistedWins, "win")} assisted. ` : "";
  return [
    figures([
      ["Played", sheet.played],
      ["Wins", sheet.wins],
      ["Win rate", winPercent === null ? null : `${winPercent}%`],
      ["Streak", sheet.streak],
      ["Best score", sheet.bestScore],
      ["Fewest moves", sheet.fewestMoves],
      ["Best time", bestTimeMs === null ? null : formatTime(bestTimeMs)],
      ["Best streak", sheet.bestStreak],
    ]),
    el("h3", {}, "Recent scores"),
    recent.length ? chart(recent) : el("p", { class: "chart" }, "Finish a game to see it here."),
    el(
      "p",
      { class: "legend" },
      ...["won", "assisted", "lost"].map((kind) => el("span", { class: kind }, kind)),
    ),
    el(
      "p",
      { class: "note" },
      `${assisted}An assisted win counts towards streaks, but sets no best score, time or moves.`,
    ),
  ];
}

/** @param {RecentGame[]} games */
function chart(games) {
  const { width, height, label, fewestBars } = CHART;
  const highest = Math.max(1, ...games.map(({ score }) => score));
  const pitch = width / Math.max(fewestBars, games.length);
  const kinds = games.map(({ won, assisted }) => (won ? (assisted ? "assisted" : "won") : "lost"));
  const bars = games.flatMap(({ score }, index) => {
    const tall = Math.max(2, (score / highest) * (height - label));
    const [x, y] = [index * pitch, height - tall];
    const named =
      games.length <= fewestBars || index === games.findIndex((g) => g.score === highest);
    const middle = Math.max(14, Math.min(width - 14, x + pitch / 2));
    return [
      svg("rect", { class: kinds[index], x: x + 2, y, width: pitch - 4, height: tall, rx: 3 }),
      named && svg("text", { x: middle, y: y - 3 }, String(score)),
    ];
  });
  const spoken = games.map(({ score }, index) => `${score} ${kinds[index]}`).join(", ");
  const props = {
    class: "chart",
    viewBox: `0 0 ${width} ${height}`,
    role: "img",
    "aria-label": spoken,
  };
  return svg("svg", props, ...bars);
}
