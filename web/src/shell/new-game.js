// The New Game dialog: three difficulties and Play, with other ways to pick a deal under More.

import { button, el, setText } from "../dom.js";
import { suitIcon } from "../table/suits.js";
import { openCalendar } from "./calendar.js";
import { counted } from "./controls.js";
import { closeDialogs, Dialog } from "./dialog.js";
import { DEFAULT_SUITS, DIFFICULTIES } from "./difficulties.js";
import { icon } from "./icons.js";
import { Progress } from "./progress.js";

/** @import { App } from "../app.js" */
/** @import { NewGame } from "../bridge/messages" */
/** @import { IconName } from "./icons.js" */

const PROMISE = "Play deals a game that has been proved winnable.";

/** @param {App} app */
export function openNewGame(app) {
  const dialog = new Dialog("new-game", app.table ? "New Game" : "Spider Solitaire");
  const replaced = app.table?.game;
  let suits = app.table?.suits ?? DEFAULT_SUITS;
  let sending = false;
  /** @type {NewGame["kind"]} */
  let sought = "proven";

  /** @param {NewGame["kind"]} kind */
  const play = async (kind, which = "") => {
    if (sending) return;
    sending = true;
    sought = kind;
    await app.started; // The difficulty may still change while the engine loads.
    const reply = await app.send({ type: "newGame", suits, kind, which }, { quiet: true });
    sending = false;
    if (reply?.message?.tone === "refusal") showFault(reply.message.text);
    else if (reply && app.aid?.kind !== "dealing" && !app.findings.question)
      closeDialogs("calendar", "new-game");
  };

  const levels = DIFFICULTIES.map((difficulty) =>
    level(difficulty, difficulty.suits === suits, () => {
      suits = difficulty.suits;
      if (app.aid?.kind === "dealing") play(sought);
    }),
  );
  const progress = new Progress();
  const fault = el("p", { class: "fault", role: "alert" });
  /** @param {string} text */
  const showFault = (text) => {
    setText(fault, text);
    fault.scrollIntoView({ block: "nearest" });
  };
  const start = button("primary", () => play("proven"), "Play");
  start.autofocus = !!app.table;
  const note = el("p", { class: "note" });

  const update = () => {
    if (app.table && app.table.game !== replaced) return closeDialogs("calendar", "new-game");
    for (const { showStanding } of levels) showStanding(app);
    const waiting = app.engine.state === "loading" || app.aid?.kind === "dealing";
    progress.element.hidden = !waiting;
    note.hidden = waiting;
    setText(note, PROMISE);
    if (waiting) progress.element.scrollIntoView({ block: "nearest" });
    if (app.aid?.kind === "dealing") progress.show(app.aid.text, null);
    else progress.showEngine(app.engine);
  };
  update();
  app.on("change", update, dialog.closed);
  dialog.closed.addEventListener("abort", () => {
    if (app.aid?.kind === "dealing") app.send({ type: "dismiss" });
  });

  dialog.show(
    el("div", { class: "forecast" }, note, progress.element),
    el(
      "div",
      { class: "levels", role: "radiogroup", "aria-label": "Difficulty" },
      ...levels.map(({ element }) => element),
    ),
    start,
    el(
      "details",
      {},
      el("summary", {}, "More"),
      way("calendar", "Daily deal", "The same cards for everyone today", () =>
        openCalendar(app, suits, (day) => play("daily", day)),
      ),
      way("fair", "Fair deal", "Can be won without undo or peeking", () => play("fair")),
      numberForm((typed) => play("number", typed)),
      fault,
    ),
  );
}

/**
 * @param {(typeof DIFFICULTIES)[number]} difficulty
 * @param {boolean} checked
 * @param {() => void} choose
 */
function level({ suits, name, detail, pips }, checked, choose) {
  const standing = el("span", { class: "standing" });
  const element = el(
    "label",
    { class: "level" },
    el("input", { type: "radio", name: "suits", checked, change: choose }),
    el("span", { class: "emblem" }, ...[...pips].map((suit) => suitIcon(suit, `suit-${suit}`))),
    el("span", { class: "name" }, el("strong", {}, name), " ", el("small", {}, detail)),
    standing,
  );
  /** @param {App} app */
  const showStanding = (app) => {
    const { wins = 0, best = null } = app.view?.standings.find((s) => s.suits === suits) ?? {};
    setText(standing, `${counted(wins, "win")}\nBest ${best ?? "–"}`);
  };
  return { element, showStanding };
}

/**
 * @param {IconName} iconName
 * @param {string} name
 * @param {string} detail
 * @param {() => unknown} action
 */
function way(iconName, name, detail, action) {
  const text = el("span", { class: "name" }, el("strong", {}, name), " ", el("small", {}, detail));
  return button("way", action, icon(iconName), text);
}

/** @param {(typed: string) => unknown} play */
function numberForm(play) {
  const field = el("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    placeholder: "Deal number or link",
    "aria-label": "Deal number or link",
  });
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    play(field.value);
  };
  return el("form", { class: "by-number", submit }, field, el("button", { class: "plain" }, "Go"));
}
