// How long the game has been played. The engine has no clock, so the page keeps it.

import { scope } from "../cache/scope.js";

/** @import { GameView } from "./messages" */

/** A closing page cannot wait for IndexedDB, so the time since the last move goes here. */
const KEY = `spider-solitaire:${scope}:clock`;

export class Clock {
  game = "";
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;
  #inPlay = false;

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
    const known = game === this.game ? this.elapsedMs : recall(game);
    this.game = game;
    this.#inPlay = !!view && view.scene.moves > 0 && view.status !== "won";
    this.#restart(this.#inPlay ? Math.max(saved, known) : saved);
  }

  /** @param {number} elapsedMs */
  #restart(elapsedMs) {
    this.#banked = elapsedMs;
    this.#runningSince = this.#inPlay && !document.hidden ? performance.now() : null;
  }

  #settle() {
    const wasRunning = this.#runningSince !== null;
    this.#restart(this.elapsedMs);
    try {
      if (wasRunning) localStorage.setItem(KEY, `${this.game} ${this.#banked}`);
    } catch {
      // The time of the last move is in the save.
    }
  }
}

/** @param {string} game */
function recall(game) {
  try {
    const [owner, elapsedMs] = localStorage.getItem(KEY)?.split(" ") ?? [];
    return owner === game && Number.isSafeInteger(Number(elapsedMs)) ? Number(elapsedMs) : 0;
  } catch {
    return 0;
  }
}
