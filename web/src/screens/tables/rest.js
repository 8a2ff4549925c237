// For a game under way: the cards that are in no column.

import { html } from "lit-html";
import { _, suitName } from "../../language/i18n.js";
import { button, counter } from "../../widgets/controls.js";
import { pip } from "../../widgets/sentence.js";
import { ALL_DEALS, form } from "./draft.js";

/** @import { App } from "../../app.js" */
/** @import { State } from "./submit.js" */

const ALL_RUNS = 8;

/**
 * @param {App} app
 * @param {State} state
 */
export function restOfTable(app, state) {
  const { navigation } = app;
  /** @param {Partial<typeof form>} changes */
  const set = (changes) => {
    Object.assign(form, changes).save();
    navigation.update("enterTable", { fault: null });
  };
  const suits = form.offered(state.found?.draft?.left.suits ?? []);
  const runs = suits.map((suit) =>
    counter(
      suitName(suit),
      form.runs[suit] ?? 0,
      ALL_RUNS / form.suits,
      (count) => set({ runs: { ...form.runs, [suit]: count } }),
      pip(suit),
    ),
  );
  const body = html`${counter(_("Deals left"), form.deals ?? state.found?.draft?.deals ?? ALL_DEALS, ALL_DEALS, (deals) => set({ deals }))}
    <p class="note">${_("Each deal takes ten cards from the stock.")}</p>
    <h3>${_("Completed runs")}</h3>
    <p class="note">${_("Runs from King to Ace that have left the table.")}</p>
    <div class="counters runs">${runs}</div>
    ${button("primary", () => navigation.close("restOfTable"), _("Done"))}`;
  return { title: _("The other cards"), body };
}
