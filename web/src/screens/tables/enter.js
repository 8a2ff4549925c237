// Enter a table: tap its cards in. The engine checks and counts.

import { html } from "lit-html";
import { _ } from "../../language/i18n.js";
import { actions, button, segments, toggle } from "../../widgets/controls.js";
import { difficulties } from "../../widgets/difficulties.js";
import { icon } from "../../widgets/icons.js";
import { Keypad, key, rankLabel } from "../../widgets/keypad/keypad.js";
import { cursorAfter, smallTable } from "../../widgets/keypad/small-table.js";
import { engineProgress } from "../../widgets/progress.js";
import { pip, sentence } from "../../widgets/sentence.js";
import { form } from "./draft.js";
import { submit } from "./submit.js";

/** @import { App } from "../../app.js" */
/** @import { CardsLeft, DraftCheck } from "../../bridge/messages" */
/** @import { Layer } from "../../control/layers.js" */
/** @import { State } from "./submit.js" */

const MOST_HIDDEN = 5;
const keypad = new Keypad();

/**
 * @param {App} app
 * @param {number} suits For a table that has not been begun.
 */
export function openEnterTable(app, suits) {
  if (form.isBlank) form.suits = suits;
  app.navigation.open("enterTable");
}

/**
 * @param {App} app
 * @param {State} state
 */
export function enterTable(app, state) {
  const title = _("Enter a table");
  const check = state.found?.draft;
  if (!check) return { title, body: app.ready ? "" : engineProgress(app.engine) };

  const suits = form.offered(check.left.suits);
  const left = { ...check.left, suits };
  const remembers = {
    suit: suits.includes(form.suit) ? form.suit : (suits[0] ?? ""),
    rank: form.last ? (form.column.cards[form.last.index]?.charAt(0) ?? "") : "",
    choose: (/** @type {string} */ suit) => edit(app, () => form.chooseSuit(suit)),
  };
  const job = {
    id: JSON.stringify([form.cursor, form.suits]),
    left,
    take: (/** @type {string} */ face) => edit(app, () => form.put(face)),
    remembers: form.midGame ? remembers : undefined,
  };
  const erase = () => edit(app, () => keypad.clear() || form.erase());
  const eraseKey = html`<button type="button" class="keypad-key spare" aria-label=${_("Delete")} @click=${erase}>${icon("erase")}</button>`;
  const play = () => submit(app);
  const rest = button(
    "plain rest",
    () => app.navigation.open("restOfTable"),
    sentence(check.rest),
    icon("correct"),
  );
  const keys = html`${form.midGame ? columnControls(app) : ""} ${keypad.draw(app, job, eraseKey)}
    ${form.midGame ? nextCards(app, left) : ""}`;
  const cursor = state.wasRead ? null : form.cursor;
  const body = html`<div class="entered">
      ${options(app)}
      ${form.midGame ? rest : ""}
      ${smallTable(form.piles, cursor, (chosen) => edit(app, () => form.moveTo(chosen)))}
      ${form.midGame ? "" : html`<p class="note">${_("Copy a game from real cards or another app, to play it here with hints.")}</p>`}
      <p class="note for-keyboards">${_("You can also type cards, such as 9H, and use the arrow keys.")}</p>
    </div>
    <div class="entering">
      ${prompt(state, check)}
      ${state.wasRead ? "" : keys}
      ${actions(
        button("plain", () => app.navigation.open("pasteTable"), _("Paste text")),
        form.isBlank ? "" : button("plain", () => app.navigation.open("clearTable"), _("Clear")),
        button("primary", play, _("Play")),
      )}
    </div>`;
  /** @type {Layer["onKey"]} */
  const onKey = (key, { target }) => {
    const onRadio = target instanceof HTMLInputElement && target.type === "radio";
    const next = onRadio ? null : cursorAfter(form.piles, form.cursor, key);
    if (keypad.type(app, job, key)) leaveControls();
    else if (next) edit(app, () => form.moveTo(next));
    else if (key === "backspace" || key === "delete") erase();
    else if (key === "insert") edit(app, () => Object.assign(form, { inserting: !form.inserting }));
    else if (key === "enter" && !(target instanceof HTMLButtonElement)) play();
    else return false;
    return true;
  };
  return { title, body, onKey };
}

/** Once a card is typed, Enter and the arrows are for the table, not for the control last used. */
function leaveControls() {
  const body = document.activeElement?.closest(".dialog-body");
  if (body instanceof HTMLElement) body.focus({ preventScroll: true });
}

/** @param {App} app */
export function clearTable(app) {
  const close = () => app.navigation.close("clearTable");
  const clear = app.navigation.leaving("clearTable", () => edit(app, () => form.clear()));
  return {
    title: _("Clear the cards that you entered?"),
    body: actions(button("plain", close, _("Cancel")), button("primary", clear, _("Clear"))),
  };
}

/**
 * @param {App} app
 * @param {() => unknown} change
 */
function edit(app, change) {
  change();
  form.save();
  app.navigation.update("enterTable", { fault: null, wasRead: false });
}

/** @param {App} app */
function options(app) {
  /** @type {[number, string][]} */
  const levels = difficulties().map(({ suits, detail }) => [suits, detail]);
  /** @param {Partial<typeof form>} changes */
  const set = (changes) =>
    edit(app, () => {
      Object.assign(form, changes);
      form.goTo(form.cursor.column);
    });
  return html`${segments(_("Suits"), levels, form.suits, (suits) => set({ suits }))}
    ${toggle(_("Moves have been made"), form.midGame, (midGame) => set({ midGame }))}`;
}

/** @param {App} app */
function columnControls(app) {
  const hide = (/** @type {number} */ hidden) =>
    edit(app, () => Object.assign(form.column, { hidden }));
  /** @type {[number, string][]} */
  const counts = Array.from({ length: MOST_HIDDEN + 1 }, (_each, count) => [count, String(count)]);
  return html`<div class="face-down">
    <span aria-hidden="true">${_("Face down")}</span>
    ${segments(_("Face down"), counts, form.column.hidden, hide)}
  </div>`;
}

/**
 * One key for each card that could lie in order on the last, and the way on.
 * @param {App} app
 * @param {CardsLeft} left
 */
function nextCards(app, { ranks, suits }) {
  const place = ranks.findIndex(({ rank }) => rank === form.above?.charAt(0));
  const rank = place < 0 ? undefined : ranks[place + 1]?.rank;
  const keys = (rank ? suits : []).map((suit) => {
    const face = rank + suit;
    const name = _("Next card down: {card}", { card: { first: face, last: face } });
    const picture = html`↓<span class="suit-${suit}">${rankLabel(face)}</span>${pip(suit)}`;
    return key(picture, name, undefined, false, () => edit(app, () => form.put(face)));
  });
  const insert = html`<button type="button" class="plain" aria-pressed=${form.inserting}
    @click=${() => edit(app, () => Object.assign(form, { inserting: !form.inserting }))}>${_("Insert")}</button>`;
  const next = () => edit(app, () => form.goTo((form.cursor.column + 1) % form.columns.length));
  return html`<div class="next-cards">
    <div dir="ltr">${keys}</div>
    ${form.column.cards[form.cursor.index] ? insert : button("plain", next, _("Next column"))}
  </div>`;
}

/**
 * @param {State} state
 * @param {DraftCheck} check
 */
function prompt({ fault, wasRead }, { excess, ready }) {
  const wrong = fault ?? excess;
  const values = { number: form.cursor.column + 1 };
  let text = _("Column {number}: which card is face up?", values);
  if (form.midGame) text = _("Column {number}: its face-up cards, from top to bottom", values);
  if (form.column.cards[form.cursor.index])
    text = _("Column {number}: which card should this be?", values);
  if (form.inserting) text = _("Column {number}: which card comes before this one?", values);
  if (ready && !form.midGame) text = _("Ready. To change a card, tap it and type another");
  if (wasRead) text = _("This is what was read. Check it, then Play");
  return html`<p class="prompt ${wrong ? "fault" : ""}" role="status">${wrong ? sentence(wrong) : text}</p>`;
}
