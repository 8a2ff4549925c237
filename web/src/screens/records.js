// Records: the figures of each difficulty, and its recent scores.

import { html, svg } from "lit-html";
import { formatTime } from "../format.js";
import { _, formatNumber, ngettext, plain } from "../i18n.js";
import { button, figures, percentage } from "../widgets/controls.js";
import { difficultyTabs } from "../widgets/difficulties.js";
import { loaded } from "./loaded.js";

/** @import { App } from "../app.js" */
/** @import { RecentGame, RecordSheet } from "../bridge/messages" */

const CHART = { width: 320, height: 96, label: 14, fewestBars: 10 };

/**
 * @param {App} app
 * @param {{ suits?: number }} state
 */
export function records(app, { suits = app.game?.suits ?? 2 }) {
  const sheet = loaded(app, { type: "records" })?.records?.find((each) => each.suits === suits);
  const body = html`${difficultyTabs(suits, (suits) => app.navigation.update("records", { suits }))}
    <div class="sheet">${sheet && drawSheet(sheet)}</div>
    ${button("quiet", () => app.send({ type: "resetRecords" }), _("Reset records"))}`;
  return { title: _("Records"), body };
}

/** @param {RecordSheet} sheet */
function drawSheet(sheet) {
  const { bestTimeMs, assistedWins, recent } = sheet;
  const kinds = { won: _("Won"), assisted: _("Assisted"), lost: _("Lost") };
  return html`${figures([
    [_("Played"), formatNumber(sheet.played)],
    [_("Wins"), formatNumber(sheet.wins)],
    [_("Win rate"), percentage(sheet.winPercent)],
    [_("Streak"), sheet.streak],
    [_("Best score"), sheet.bestScore],
    [_("Fewest moves"), sheet.fewestMoves],
    [_("Best time"), bestTimeMs === null ? null : formatTime(bestTimeMs)],
    [_("Best streak"), sheet.bestStreak],
  ])}
    <h3>${_("Recent scores")}</h3>
    ${recent.length ? chart(recent, kinds) : html`<p class="chart">${_("Finish a game to see it here.")}</p>`}
    <p class="legend">${Object.entries(kinds).map(([kind, name]) => html`<span class=${kind}>${name}</span>`)}</p>
    <p class="note">
      ${assistedWins ? ngettext("{count} win assisted.", "{count} wins assisted.", assistedWins) : ""}
      ${_("An assisted win counts towards streaks, but sets no best score, time or moves.")}
    </p>`;
}

/**
 * @param {RecentGame[]} games
 * @param {Record<string, string>} names
 */
function chart(games, names) {
  const { width, height, label, fewestBars } = CHART;
  const highest = Math.max(1, ...games.map(({ score }) => score));
  const pitch = width / Math.max(fewestBars, games.length);
  const kinds = games.map(({ won, assisted }) => (won ? (assisted ? "assisted" : "won") : "lost"));
  const bars = games.map(({ score }, index) => {
    const tall = Math.max(2, (score / highest) * (height - label));
    return svg`<rect class=${kinds[index]} x=${index * pitch + 2} y=${height - tall} width=${pitch - 4} height=${tall} rx="3"></rect>`;
  });
  const spoken = plain(games.map(({ score }, index) => `${score} ${names[kinds[index]]}`));
  return html`<svg class="chart" viewBox="0 0 ${width} ${height}" role="img" aria-label=${spoken}>${bars}</svg>`;
}
