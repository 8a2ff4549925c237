// The menu: everything that is not needed on every move.

import { html } from "lit-html";
import { today } from "../bridge/clock.js";
import { canInstall } from "../browser/platform.js";
import { install, update } from "../commands/install.js";
import { _ } from "../language/i18n.js";
import { button } from "../widgets/controls.js";
import { icon } from "../widgets/icons.js";
import { sentence } from "../widgets/sentence.js";
import { openLicences } from "./licences.js";

/** @import { App } from "../app.js" */
/** @import { Answer } from "../bridge/messages" */
/** @import { IconName } from "../widgets/icons.js" */

/**
 * @param {App} app
 * @param {{ found?: Answer }} state
 */
export function menu(app, { found }) {
  const { game, navigation } = app;
  /**
   * @param {IconName} name
   * @param {string} label
   * @param {() => unknown} action
   */
  const tile = (name, label, action, usable = true) =>
    html`<button type="button" class="way" ?disabled=${!usable} @click=${navigation.leaving("menu", action)}>${icon(name)}${label}</button>`;
  const listMoves = navigation.leaving("menu", () => navigation.open("moves"));
  const correct = () => navigation.open("correctCard");
  const discard = () => app.dispatch({ type: "discard" });
  const daily = () => app.dispatch({ type: "openLink", link: "#daily=today" });
  const playing = app.playable && !!game?.canAnalyse;
  const thisDeal =
    game?.canAnalyse &&
    html`<div class="this-deal">
    <p class="name">
      <strong>${sentence(game.title)}${game.assisted ? html`<span class="badge">${_("Assisted")}</span>` : ""}</strong>
      ${game.deal ? html`<small>${_("Deal {number}", { number: String(game.deal) })}${found?.par ? html` · ${sentence(found.par)}` : ""}</small>` : ""}
    </p>
    ${item(app, () => navigation.open("share"), icon("share"), _("Share"))}
  </div>`;
  const body = html`${thisDeal || ""}
    ${game?.typed && playing ? item(app, correct, icon("correct"), _("Correct a card")) : ""}
    ${game?.canDiscard ? item(app, discard, icon("discard"), _("Discard this game")) : ""}
    ${game && game.day !== today() ? item(app, daily, icon("calendar"), _("Play today’s deal")) : ""}
    <div class="tiles">
      ${tile("newGame", _("New Game"), () => navigation.open("newGame"))}
      ${tile("restart", _("Restart"), () => app.dispatch({ type: "restart" }), !!game)}
      ${tile("review", _("Review"), () => app.dispatch({ type: "review" }), !!game?.canReview)}
      ${tile("question", _("Can I still win?"), () => app.dispatch({ type: "canIWin" }), playing)}
      ${tile("unseen", _("Unseen cards"), () => navigation.open("unseen"), playing)}
      ${tile("records", _("Records"), () => navigation.open("records"))}
      ${tile("help", _("Learn"), () => navigation.open("learn"))}
      ${tile("settings", _("Settings"), () => navigation.open("settings"), !!app.view)}
    </div>
    ${app.playable ? button("plain for-keys", listMoves, _("Moves")) : ""}
    ${about(app)}`;
  return { title: _("Menu"), body };
}

/**
 * @param {App} app
 * @param {() => unknown} action
 * @param {unknown[]} content
 */
function item({ navigation }, action, ...content) {
  return button("plain", navigation.leaving("menu", action), ...content);
}

/** @param {App} app */
function about(app) {
  const { status, applyUpdate } = app.installation;
  const statusText = {
    caching: _("Getting ready to play offline…"),
    ready: _("Ready to play offline"),
    "needs-https": _("Installing and playing offline need HTTPS. Games are still saved."),
    incomplete: _("Not ready to play offline: some files did not arrive, or could not be stored."),
    unavailable: _("This browser is not letting the game stay for offline play."),
  };
  const showLicences = (/** @type {Event} */ event) => {
    event.preventDefault();
    openLicences(app);
  };
  return html`<div class="about">
    <div>
      <p data-testid="offline-status">${statusText[status]}</p>
      <a href="licences.txt" @click=${showLicences}>${_("Licences")}</a>
    </div>
    ${applyUpdate && item(app, () => update(app), _("Update"))}
    ${canInstall() ? item(app, () => install(app), icon("download"), _("Install")) : ""}
  </div>`;
}
