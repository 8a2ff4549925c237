// The figures above the table, and the stock's label.

import { find, setAttribute, setText } from "../dom.js";
import { RUNS } from "./places.js";

/** @import { Clock } from "../bridge/clock.js" */
/** @import { Scene } from "../bridge/messages" */

const TICK_MS = 250;

/** @param {number} ms As 4:07, or 1:04:07. */
export function formatTime(ms) {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  /** @param {number} part */
  const padded = (part) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export class Header {
  #clock;
  #time = find("[data-testid=time]");

  /** @param {Clock} clock */
  constructor(clock) {
    this.#clock = clock;
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {Scene} scene */
  draw({ score, moves, runs, stock }) {
    const deals = `${stock.length || "No"} ${stock.length === 1 ? "deal" : "deals"}`;
    setText(find("[data-testid=score]"), String(score));
    setText(find("[data-testid=moves]"), String(moves));
    setText(find("[data-testid=runs]"), `${runs.length}/${RUNS}`);
    setText(find("#deals-left"), deals);
    setAttribute(find("#stock"), "aria-label", `Stock, ${deals} left`);
    this.#tick();
  }

  #tick() {
    setText(this.#time, formatTime(this.#clock.elapsedMs));
  }
}
