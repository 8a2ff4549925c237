// New Game: three difficulties and Play, with other ways to pick a deal under More.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { _, ngettext } from "../i18n.js";
import { button } from "../widgets/controls.js";
import { difficulties } from "../widgets/difficulties.js";
import { icon } from "../widgets/icons.js";
import { engineProgress, progress } from "../widgets/progress.js";
import { pip, sentence } from "../widgets/sentence.js";

/** @import { App } from "../app.js" */
/** @import { NewGame, Words } from "../bridge/messages" */
/** @import { IconName } from "../widgets/icons.js" */

/**
 * @typedef {object} State
 * @property {string} [replaces] The game that was on the table when the screen opened.
 * @property {number} [suits]
 * @property {NewGame["kind"]} [kind] Of the deal last asked for.
 * @property {boolean} [sending]
 * @property {Words | null} [fault]
 */

/**
 * @param {App} app
 * @param {State} state
 */
export function newGame(app, state) {
  const { game, navigation } = app;
  state.replaces ??= game?.id ?? "";
  state.suits ??= game?.suits ?? 2;
  if (game && game.id !== state.replaces) return null;
  const dealing = app.aid?.kind === "dealing";

  const choose = (/** @type {number} */ suits) => {
    navigation.update("newGame", { suits });
    if (dealing) play(app, state.kind ?? "proven");
  };
  const openCalendar = () => navigation.open("calendar", { suits: state.suits });
  const body = html`<div class="levels" role="radiogroup" aria-label=${_("Difficulty")}>
      ${difficulties().map((each) => level(app, each, each.suits === state.suits, choose))}
    </div>
    <button type="button" class="primary" ?data-no-focus=${!game} @click=${() => play(app, "proven")}>${_("Play")}</button>
    <details>
      <summary>${_("More")}</summary>
      ${way("calendar", _("Daily deal"), _("The same cards for everyone today"), openCalendar)}
      ${way("fair", _("Fair deal"), _("Can be won without undo or peeking"), () => play(app, "fair"))}
      ${numberForm((typed) => play(app, "number", typed))}
    </details>`;
  return {
    title: game ? _("New Game") : _("Spider Solitaire"),
    status: html`<div class="forecast">${forecast(app, state)}</div>`,
    body,
    onGone: () => dealing && game?.id === app.game?.id && app.dismiss(),
  };
}

/**
 * Ask for a deal, at the difficulty that is chosen by the time the engine can answer.
 * @param {App} app
 * @param {NewGame["kind"]} kind
 */
export async function play(app, kind, which = "") {
  const { navigation } = app;
  const state = () => /** @type {State | undefined} */ (navigation.screens.get("newGame"));
  if (state()?.sending) return;
  navigation.update("newGame", { sending: true, kind, fault: null });
  await app.started;
  const suits = state()?.suits;
  if (!suits) return;
  const reply = await app.send({ type: "newGame", suits, kind, which }, { quiet: true });
  const fault = reply?.message?.tone === "refusal" ? reply.message.text : null;
  navigation.update("newGame", { sending: false, fault });
  if (reply && !fault && app.aid?.kind !== "dealing" && !app.question) navigation.closeAll();
}

/**
 * @param {App} app
 * @param {State} state
 */
function forecast({ aid, engine }, { fault }) {
  if (fault) return html`<p class="fault" role="alert">${sentence(fault)}</p>`;
  if (aid?.kind === "dealing") return progress(sentence(aid.text), null);
  if (engine.state === "loading") return engineProgress(engine);
  return html`<p class="note">${_("Play deals a game that has been proved winnable.")}</p>`;
}

/**
 * @param {App} app
 * @param {ReturnType<typeof difficulties>[number]} difficulty
 * @param {boolean} checked
 * @param {(suits: number) => void} choose
 */
function level(app, { suits, name, detail, pips }, checked, choose) {
  const { wins = 0, best = null } = app.view?.standings.find((s) => s.suits === suits) ?? {};
  return html`<label class="level">
    <input type="radio" name="suits" .checked=${live(checked)} @change=${() => choose(suits)}>
    <span class="emblem">${[...pips].map(pip)}</span>
    <span class="name"><strong>${name}</strong> <small>${detail}</small></span>
    <span class="standing">
      <span>${ngettext("{count} win", "{count} wins", wins)}</span>
      <span>${_("Best {score}", { score: String(best ?? "–") })}</span>
    </span>
  </label>`;
}

/**
 * @param {IconName} iconName
 * @param {string} name
 * @param {string} detail
 * @param {() => unknown} action
 */
function way(iconName, name, detail, action) {
  const text = html`<span class="name"><strong>${name}</strong> <small>${detail}</small></span>`;
  return button("way", action, icon(iconName), text);
}

/** @param {(typed: string) => unknown} submit */
function numberForm(submit) {
  const onSubmit = (/** @type {SubmitEvent & { target: HTMLFormElement }} */ event) => {
    event.preventDefault();
    submit(String(new FormData(event.target).get("deal")));
  };
  const label = _("Deal number or link");
  return html`<form class="by-number" @submit=${onSubmit}>
    <input name="deal" type="text" inputmode="numeric" autocomplete="off" placeholder=${label} aria-label=${label}>
    <button class="plain">${_("Go")}</button>
  </form>`;
}
