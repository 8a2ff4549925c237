// Which screens the player has opened, and what each remembers while it is open.

/**
 * @typedef {"newGame" | "calendar" | "menu" | "records" | "settings" | "learn" | "keys" | "moves"
 *   | "unseen" | "howToPlay" | "licences" | "notice" | "update" | "eviction" | "retryExport"
 *   | "enterTable" | "restOfTable" | "pasteTable" | "clearTable" | "correctCard" | "share"
 *   | "ending" | "failure"} ScreenName
 * `screens/index.js` says what draws each.
 */

export class Navigation {
  /** @type {Map<ScreenName, Record<string, any>>} The lowest first. */
  screens = new Map();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @param {ScreenName} name */
  isOpen(name) {
    return this.screens.has(name);
  }

  /**
   * Open a screen over the others, or give an open one a new state.
   * @param {ScreenName} name
   * @param {Record<string, any>} state
   */
  open(name, state = {}) {
    this.screens.set(name, state);
    this.#onChange();
  }

  /**
   * Change part of a screen's state, if it is still open.
   * @param {ScreenName} name
   * @param {object} changes
   */
  update(name, changes) {
    if (this.isOpen(name)) this.open(name, { ...this.screens.get(name), ...changes });
  }

  /** @param {ScreenName} name */
  close(name) {
    if (this.screens.delete(name)) this.#onChange();
  }

  /**
   * For a button that closes its screen and then acts.
   * @param {ScreenName} name
   * @param {() => unknown} action
   */
  leaving(name, action) {
    return () => {
      this.close(name);
      action();
    };
  }

  closeAll() {
    this.screens.clear();
    this.#onChange();
  }
}
