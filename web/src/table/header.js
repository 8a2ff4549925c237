// The figures above the table, and the stock's label.

import { find, setAttribute, setText } from "../dom.js";
import { formatTime } from "../format.js";
import { _, ngettext } from "../i18n.js";
import { RUNS } from "./places.js";

/** @import { Clock } from "../bridge/clock.js" */
/** @import { Scene } from "../bridge/messages" */

const TICK_MS = 250;

export class Header {
  #clock;
  #time = find("[data-testid=time]");

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** Its words take room, so they come before the table is measured. */
  label() {
    const labels = { runs: _("runs"), score: _("Score"), moves: _("Moves"), time: _("Time") };
    for (const [name, text] of Object.entries(labels)) setText(find(`#${name}-label`), text);
  }

  /** @param {Scene} scene */
  draw({ score, moves, runs, stock }) {
    const left = stock.length;
    setText(find("[data-testid=score]"), String(score));
    setText(find("[data-testid=moves]"), String(moves));
    setText(find("[data-testid=runs]"), `${runs.length}/${RUNS}`);
    const deals = left ? ngettext("{count} deal", "{count} deals", left) : _("No deals");
    setText(find("#deals-left"), deals);
    setAttribute(find("#stock"), "aria-label", _("Stock: {deals}", { deals }));
    this.#tick();
  }

  #tick() {
    setText(this.#time, formatTime(this.#clock.elapsedMs));
  }
}
