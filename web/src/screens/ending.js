// The end of a game: the win, or a dead end. The engine says which, and what comes next.

import { html } from "lit-html";
import { formatTime } from "../format.js";
import { _, formatNumber } from "../i18n.js";
import { actions, engineButtons, figures } from "../widgets/controls.js";
import { sentence } from "../widgets/sentence.js";

/** @import { App } from "../app.js" */
/** @import { GameView } from "../bridge/messages" */

/** @type {Set<string>} Each ending is shown once. */
const seen = new Set();

/** @param {App} app */
export function ending(app) {
  const { game } = app;
  const end = app.findings.ending ?? game?.ending;
  const busy = app.celebrating || app.aid || app.navigation.screens.size;
  if (!game || !end || busy || seen.has(end.id)) return null;
  const buttons = engineButtons(app, end.buttons, "dialog");
  const badge = end.badge && html`<span class="badge">${sentence(end.badge)}</span>`;
  return {
    title: sentence(end.title),
    body: html`<p class=${end.won ? "note" : ""}>${sentence(end.text)}${badge}</p>
      ${end.won ? result(game) : ""}
      ${end.comparison ? html`<p class="comparison">${sentence(end.comparison)}</p>` : ""}
      ${actions(buttons.slice(0, -1))} ${buttons.at(-1)}`,
    onGone: () => seen.add(end.id),
    onClose: () => {
      seen.add(end.id);
      app.redraw();
    },
  };
}

/** @param {GameView} game */
function result({ scene, elapsedMs }) {
  return figures([
    [_("Score"), scene.score],
    [_("Moves"), formatNumber(scene.moves)],
    [_("Time"), formatTime(elapsedMs)],
  ]);
}
