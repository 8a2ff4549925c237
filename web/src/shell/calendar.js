// The daily deal's calendar, with the days won.

import { button, el } from "../dom.js";
import { Dialog } from "./dialog.js";
import { DIFFICULTIES } from "./difficulties.js";
import { iconButton } from "./icons.js";

/** @import { App } from "../app.js" */

const LOCALE = "en-GB";
const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

/** @param {Date} date The local date, as 2027-01-31. */
export function dayText(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/**
 * @param {App} app
 * @param {number} suits
 * @param {(day: string) => unknown} play
 */
export async function openCalendar(app, suits, play) {
  const sheets = (await app.send({ type: "records" }))?.records;
  if (!sheets) return;
  const won = new Set(sheets.find((sheet) => sheet.suits === suits)?.daysWon);
  const name = DIFFICULTIES.find((difficulty) => difficulty.suits === suits)?.name;
  const today = new Date();
  const month = new Date(today.getFullYear(), today.getMonth());
  const title = el("h3");
  const grid = el("div", { class: "days" });

  /** @param {number} months */
  const turn = (months) => {
    month.setMonth(month.getMonth() + months);
    title.textContent = month.toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
    later.disabled = dayText(month).slice(0, 7) === dayText(today).slice(0, 7);
    const weekdays = WEEKDAYS.map((day) => el("span", { "aria-hidden": true }, day));
    const blanks = Array.from({ length: (month.getDay() + 6) % 7 }, () => el("span"));
    const days = datesIn(month).map((date) => dayButton(date, today, won, play));
    grid.replaceChildren(...weekdays, ...blanks, ...days);
  };
  const earlier = iconButton("previous", "Previous month", () => turn(-1));
  const later = iconButton("next", "Next month", () => turn(1));
  turn(0);

  const start = button("primary", () => play(dayText(new Date())), "Play today’s deal");
  start.autofocus = true;
  const heading = el("div", { class: "month" }, earlier, title, later);
  new Dialog("calendar", `Daily deal: ${name}`).show(heading, grid, start);
}

/** @param {Date} month */
function datesIn(month) {
  const [year, index] = [month.getFullYear(), month.getMonth()];
  const length = new Date(year, index + 1, 0).getDate();
  return Array.from({ length }, (_, day) => new Date(year, index, day + 1));
}

/**
 * @param {Date} date
 * @param {Date} today
 * @param {Set<string>} won
 * @param {(day: string) => unknown} play
 */
function dayButton(date, today, won, play) {
  const day = dayText(date);
  const name = date.toLocaleDateString(LOCALE, { day: "numeric", month: "long" });
  const props = {
    type: "button",
    class: won.has(day) && "won",
    "aria-label": won.has(day) ? `${name}, won` : name,
    "aria-current": day === dayText(today) && "date",
    disabled: date > today,
    click: () => play(day),
  };
  return el("button", props, String(date.getDate()));
}
