// A labelled progress bar.

import { el, setAttribute, setText } from "../dom.js";

/** @import { EngineStatus } from "../bridge/bridge.js" */

export class Progress {
  #text = el("span");
  #bar = el("progress", { max: 100 });
  element = el("label", { class: "progress" }, this.#text, this.#bar);

  /**
   * @param {string} text
   * @param {number | null} percent Null if there is no telling how long it will take.
   */
  show(text, percent) {
    setText(this.#text, text);
    setAttribute(this.#bar, "value", percent);
  }

  /** @param {EngineStatus} engine */
  showEngine(engine) {
    if (engine.state !== "loading" || engine.loaded >= engine.total) {
      this.show("Starting…", null);
      return;
    }
    const [loaded, total] = [engine.loaded, engine.total].map((bytes) => (bytes / 1e6).toFixed(1));
    this.show(`Downloading ${loaded} of ${total} MB`, (100 * engine.loaded) / engine.total);
  }
}
