// The daily deal's calendar, with the days won.

import { html, nothing } from "lit-html";
import { dayOf } from "../format.js";
import { _, formatDay } from "../i18n.js";
import { button } from "../widgets/controls.js";
import { difficulties } from "../widgets/difficulties.js";
import { iconButton } from "../widgets/icons.js";
import { loaded } from "./loaded.js";
import { play } from "./new-game.js";

/** @import { App } from "../app.js" */

const A_WEEK_FROM_MONDAY = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/**
 * @param {App} app
 * @param {{ suits: number, monthsAgo?: number }} state
 */
export function calendar(app, { suits, monthsAgo = 0 }) {
  if (!app.navigation.isOpen("newGame")) return null;
  const sheet = loaded(app, { type: "records" })?.records?.find((each) => each.suits === suits);
  const now = new Date();
  const today = dayOf(now);
  const underWay = loaded(app, { type: "daily", today })?.daily?.underWay;
  const openDay = underWay?.suits === suits ? underWay.day : "";
  // A link, or a journey west, can put a game on a date that has not come yet.
  const lastDay = [today, openDay, ...(sheet?.daysWon ?? [])].sort().at(-1) ?? today;
  const [year, month] = [now.getFullYear(), now.getMonth() - monthsAgo];
  const length = new Date(year, month + 1, 0).getDate();
  const days = Array.from({ length }, (_day, index) => dayOf(new Date(year, month, index + 1)));
  const blanks = (new Date(year, month).getDay() + 6) % 7;
  const turn = (/** @type {number} */ back) => () =>
    app.navigation.update("calendar", { monthsAgo: monthsAgo + back });

  /**
   * @param {string} day
   * @param {number} index
   */
  const dayButton = (day, index) => {
    const won = sheet?.daysWon.includes(day);
    const date = formatDay(day, { day: "numeric", month: "long" });
    const begun = day === openDay;
    const label = begun ? _("{date}, under way", { date }) : date;
    return html`<button type="button" class=${won ? "won" : begun ? "begun" : ""}
      ?disabled=${day > today && !won && !begun}
      aria-label=${won ? _("{date}, won", { date }) : label} aria-current=${day === today ? "date" : nothing}
      @click=${() => play(app, "daily", day, suits)}>${index + 1}</button>`;
  };
  const body = html`<div class="month">
      ${iconButton("previous", _("Previous month"), turn(1))}
      <h3>${formatDay(days[0], { month: "long", year: "numeric" })}</h3>
      ${iconButton("next", _("Next month"), turn(-1), days[length - 1] < lastDay)}
    </div>
    <div class="days">
      ${A_WEEK_FROM_MONDAY.map((day) => html`<span aria-hidden="true">${formatDay(day, { weekday: "narrow" })}</span>`)}
      ${Array(blanks).fill(html`<span></span>`)} ${days.map(dayButton)}
    </div>
    ${button("primary", () => play(app, "daily", today, suits), _("Play today’s deal"))}`;
  const difficulty = difficulties().find((each) => each.suits === suits)?.name ?? "";
  return { title: _("Daily deal: {difficulty}", { difficulty }), body };
}
