// How long the game has been played, and the date. The engine has no clock, so the page keeps it.

import { localStorageKey, recall, remember } from "../browser/stored.js";
import { dayOf } from "../language/format.js";

/** @import { GameView } from "./messages" */

/** A closing page cannot wait for IndexedDB, so the time since the last move goes here. */
const KEY = localStorageKey("clock");

const DATE_CHECK_MS = 1000;

/** The local date, as 2027-01-31. */
export function today() {
  return dayOf(new Date());
}

/**
 * No event tells of a new time zone, and a timer set for midnight stops while a phone sleeps.
 * @param {() => void} onNewDate
 */
export function watchDate(onNewDate) {
  let known = today();
  setInterval(() => {
    if (known === today()) return;
    known = today();
    onNewDate();
  }, DATE_CHECK_MS);
}

export class Clock {
  game = "";
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;
  #inPlay = false;
  #covered = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#settle());
    addEventListener("pagehide", () => this.#settle());
  }

  get elapsedMs() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /**
   * Run from a game's first action to its win.
   * @param {GameView | null} view
   */
  follow(view) {
    const saved = view?.elapsedMs ?? 0;
    const game = view?.id ?? "";
    const known = game === this.game ? this.elapsedMs : timeWhenClosed(game);
    this.game = game;
    this.#inPlay = !!view && view.scene.moves > 0 && view.status !== "won";
    this.#restart(this.#inPlay ? Math.max(saved, known) : saved);
  }

  /** @param {boolean} covered Whether anything hides the game, which pauses it. */
  cover(covered) {
    if (covered === this.#covered) return;
    this.#covered = covered;
    this.#settle();
  }

  /** @param {number} elapsedMs */
  #restart(elapsedMs) {
    this.#banked = elapsedMs;
    const running = this.#inPlay && !this.#covered && !document.hidden;
    this.#runningSince = running ? performance.now() : null;
  }

  #settle() {
    const wasRunning = this.#runningSince !== null;
    this.#restart(this.elapsedMs);
    if (wasRunning) remember(KEY, `${this.game} ${this.#banked}`);
  }
}

/** @param {string} game */
function timeWhenClosed(game) {
  const [owner, elapsedMs] = recall(KEY)?.split(" ") ?? [];
  return owner === game && Number.isSafeInteger(Number(elapsedMs)) ? Number(elapsedMs) : 0;
}
