// New Game: three difficulties and Play, today's daily deal, and rarer ways under More.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { today } from "../bridge/clock.js";
import { chooseBackup } from "../commands/backup.js";
import { _, ngettext } from "../language/i18n.js";
import { button, toggle } from "../widgets/controls.js";
import { difficulties } from "../widgets/difficulties.js";
import { icon, iconButton } from "../widgets/icons.js";
import { engineProgress, progress } from "../widgets/progress.js";
import { pip, sentence } from "../widgets/sentence.js";
import { firstLesson } from "./learn.js";
import { openEnterTable } from "./tables/enter.js";

/** @import { App } from "../app.js" */
/** @import { Answer, NewGame, Sentence } from "../bridge/messages" */

const USUAL_TYPE_PX = 17;

/**
 * @typedef {object} State
 * @property {number} [suits] The difficulty, once the player has picked one.
 * @property {boolean} [first] On a first visit there is nothing to do but play or learn.
 * @property {boolean} [more]
 * @property {object} [wish] The deal last asked for, which may have to wait for the engine.
 * @property {Answer} [found]
 * @property {Sentence | null} [fault]
 */

/**
 * @param {App} app
 * @param {State} state
 */
export function newGame(app, state) {
  const { game, navigation } = app;
  const suits = ticked(app, state);
  const choose = (/** @type {number} */ suits) => {
    navigation.update("newGame", { suits });
    if (dealing(app)) play(app, "proven");
  };
  const others = html`<div class="other-ways">
      ${dailyDeal(app, state)}
      <button type="button" class="plain" aria-expanded=${!!state.more}
        @click=${() => navigation.update("newGame", { more: !state.more })}>${_("More")}</button>
    </div>
    ${state.more ? more(app, suits) : ""}`;
  const body = html`<div class="next-game">
      <div class="levels" role="radiogroup" aria-label=${_("Difficulty")}>
        ${difficulties().map((each) => level(app, each, each.suits === suits, choose))}
      </div>
      <button type="button" class="primary" ?data-no-focus=${!game} @click=${() => play(app, "proven")}>${_("Play")}</button>
    </div>
    ${state.first ? html`<div class="other-ways">${firstLesson(app)}${largePrint(app)}</div>` : others}`;
  const back = async () => {
    const wait = dealing(app);
    if (wait) await app.dispatch({ type: "back", mode: wait.id });
    navigation.close("newGame");
  };
  return {
    title: game ? _("New Game") : _("Spider Solitaire"),
    status: html`<div class="forecast">${forecast(app, state)}</div>`,
    body,
    back,
  };
}

/** @param {App} app Is offered it only if the browser's own type is large. */
function largePrint(app) {
  const size = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { largePrint = false } = app.settings;
  if (size <= USUAL_TYPE_PX && !largePrint) return "";
  return toggle(_("Large print"), largePrint, (on) => app.changeSetting("largePrint", on));
}

/** @param {App} app */
function dealing({ modes }) {
  return modes.filter((mode) => "searching" in mode).find(({ kind }) => kind === "dealing");
}

/**
 * @param {App} app
 * @param {State} state
 */
function ticked({ view }, { suits }) {
  return suits ?? view?.suits ?? 2;
}

/**
 * Ask for a deal, at the difficulty that is chosen by the time the engine can answer.
 * @param {App} app
 * @param {NewGame["kind"]} kind A proven deal is a fair one if that switch is on by then.
 * @param {number} [fixedSuits] For a deal whose difficulty is settled already.
 */
export async function play(app, kind, which = "", fixedSuits = undefined) {
  const { navigation } = app;
  const wish = { kind, which };
  navigation.update("newGame", { wish, fault: null });
  await app.started;
  const state = navigation.screens.get("newGame");
  if (state?.wish !== wish) return;
  const suits = fixedSuits ?? ticked(app, state);
  const fair = kind === "proven" && app.settings.fairDeals;
  app.dispatch({ type: "newGame", suits, kind: fair ? "fair" : kind, which }, ({ text }) =>
    navigation.update("newGame", { fault: text }),
  );
}

/**
 * @param {App} app
 * @param {State} state
 */
function forecast(app, { fault }) {
  const { engine } = app;
  const wait = dealing(app);
  if (fault) return html`<p class="fault" role="alert">${sentence(fault)}</p>`;
  if (wait) return progress(sentence(wait.text), null);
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
    <span class="standing" ?hidden=${!app.view?.standings.some(({ played }) => played)}>
      <span>${ngettext("{count} win", "{count} wins", wins)}</span>
      <span>${_("Best {score}", { score: String(best ?? "–") })}</span>
    </span>
  </label>`;
}

/**
 * @param {App} app
 * @param {State} state
 */
function dailyDeal(app, state) {
  const day = today();
  const selected = ticked(app, state);
  const { streak = 0, wonToday = [], underWay = null } = state.found?.daily ?? {};
  // Until the player picks a difficulty, today's deal under way keeps its own.
  const begun = underWay?.day === day && (!state.suits || underWay.suits === selected);
  const suits = begun ? underWay.suits : selected;
  const values = {
    date: { day },
    difficulty: difficulties().find((each) => each.suits === suits)?.name ?? "",
  };
  let detail = _("{date} · {difficulty}", values);
  if (begun) detail = _("{difficulty} · Continue", values);
  else if (wonToday.includes(suits)) detail = _("{difficulty} · Won today", values);
  const days = ngettext("{count} day in a row", "{count} days in a row", streak);
  return html`<div class="daily">
    ${button(
      "way",
      () => play(app, "daily", today(), begun ? suits : undefined),
      html`<span class="name"><strong>${_("Daily deal")}</strong> <small>${detail}</small></span>`,
      streak ? html`<small class="streak">${icon("streak")} ${days}</small>` : "",
    )}
    ${iconButton("calendar", _("Calendar"), () => app.navigation.open("calendar", { suits }))}
  </div>`;
}

/**
 * @param {App} app
 * @param {number} suits
 */
function more(app, suits) {
  const chooseFair = (/** @type {boolean} */ on) => app.changeSetting("fairDeals", on);
  return html`<div class="more" ${ref(reveal)}>
    ${toggle(_("Fair deals"), !!app.settings.fairDeals, chooseFair, _("Only deals that can also be won without undo"))}
    ${numberForm((typed) => play(app, "number", typed))}
    ${button("plain", () => openEnterTable(app, suits), icon("keypad"), _("Stuck in another game?"))}
    ${button("plain", chooseBackup, icon("upload"), _("Restore a backup"))}
  </div>`;
}

/** @param {Element} [element] It has just been made, and may lie below the fold. */
function reveal(element) {
  queueMicrotask(() => element?.scrollIntoView({ block: "nearest" }));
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
