// Keeps the table showing what the engine last said, by way of any scenes in between.

import { find } from "../dom.js";
import { locale } from "../i18n.js";
import { Board } from "./board.js";
import { giveFeedback } from "./feedback.js";
import { Hand } from "./hand.js";
import { Header } from "./header.js";
import { KeyboardInput } from "./keyboard.js";
import { Marks } from "./marks.js";
import { motionAllowed } from "./motion.js";
import { PointerInput } from "./pointer.js";
import { FOCUS_KEYS, guardAgainstRepeats } from "./repeats.js";
import { tapToDeal } from "./stock.js";

/** @import { App } from "../app.js" */
/** @import { Scene } from "../bridge/messages" */
/** @import { Entrance } from "./board.js" */

/**
 * @typedef {object} TableParts
 * @property {App} app
 * @property {Board} board
 * @property {Hand} hand
 * @property {Marks} marks
 * @property {() => void} skipAhead Show the final scene now: input never waits for motion.
 */

const STEP_MS = 230;
const QUICK_STEP_MS = 130;
/** A completed run lands, and is seen whole, before it flies. */
const RUN_REST_MS = 340;
const RUN_FLIGHT_MS = 760;
const CELEBRATION_MS = 2000;
/** The settings that move cards, though the board may keep its size. */
const FIT_SETTINGS = /** @type {const} */ (["leftHanded", "largePrint"]);
const NOTHING_SHOWN = { game: "", scene: "", won: false };

export class Table {
  #app;
  #board = new Board(() => this.#markAdvice());
  #marks = new Marks(this.#board);
  #hand;
  #header;
  #pointer;
  /** The game and the final scene on show, to tell when either changes. */
  #shown = NOTHING_SHOWN;
  /** @type {Scene[]} */
  #queued = [];
  #timer = 0;
  #celebrated = "";
  #locale = "";

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#hand = new Hand(app, this.#board, this.#marks);
    this.#header = new Header(app.clock);
    const skipAhead = () => this.#skipAhead();
    const parts = { app, board: this.#board, hand: this.#hand, marks: this.#marks, skipAhead };
    guardAgainstRepeats();
    this.#pointer = new PointerInput(parts);
    new KeyboardInput(parts);
    find("#stock").addEventListener("click", (event) => tapToDeal(app, event));
    app.on("change", (steps) => this.#update(steps));
    app.on("message", ({ tone, columns }) => {
      if (tone === "refusal") giveFeedback("refusal", app.settings);
      this.#marks.pulse(columns);
    });
    app.on("settled", () => this.#emptyHand());
    addEventListener("keydown", (event) => {
      // The key is spent on skipping, or it would go on to act on the win screen.
      if (this.#app.celebrating && FOCUS_KEYS.includes(event.key)) event.preventDefault();
      this.#skipCelebration();
    });
    addEventListener("pointerdown", () => {
      // On the click, not the press, or the same finger would land on the dialog that opens.
      if (this.#app.celebrating)
        addEventListener("click", () => this.#skipCelebration(), { once: true });
    });
  }

  /** An action has been drawn, refused or lost. If not drawn, dragged cards must go back. */
  #emptyHand() {
    if (!this.#hand.held) return;
    this.#hand.putDown();
    this.#board.arrange("glide");
  }

  /** @param {Scene[]} steps */
  #update(steps) {
    const { game, shownScene } = this.#app;
    const scene = shownScene ?? game?.scene;
    if (this.#locale !== locale) this.#label();
    if (!scene) {
      if (this.#board.scene) this.#board.clear();
      this.#shown = NOTHING_SHOWN;
      return;
    }
    const { geometry } = this.#board;
    if (FIT_SETTINGS.some((name) => geometry[name] !== this.#app.settings?.[name]))
      this.#board.refit();

    const before = this.#shown;
    const id = game?.id ?? "none"; // A past game can be reviewed over an empty table.
    const won = game?.status === "won" && !shownScene;
    this.#shown = { game: id, scene: JSON.stringify(scene), won };
    const fresh = before.game !== id;
    if (fresh || before.won !== won || before.scene !== this.#shown.scene) {
      this.#pointer.interruptDrag();
      this.#hand.putDown();
      this.#queued = motionAllowed() ? [...steps, scene] : [scene];
      // Closing a review shows the won table again, and that is no new win.
      this.#app.celebrating = won && this.#celebrated !== id;
      if (won) this.#celebrated = id;
      this.#advance(!fresh ? "glide" : scene.moves === 0 && this.#app.ready ? "deal" : "jump");
      if (!before.game) performance.mark("table-drawn");
    }
    this.#markAdvice();
  }

  #label() {
    this.#locale = locale;
    this.#header.label();
    this.#board.label();
    if (this.#board.scene) this.#header.draw(this.#board.scene);
  }

  /** @param {Entrance} entrance */
  #advance(entrance) {
    clearTimeout(this.#timer);
    const before = this.#board.scene;
    const scene = this.#queued.shift();
    if (!scene) return;
    this.#board.draw(scene, entrance);
    this.#header.draw(scene);
    this.#markAdvice();
    const completedRun = scene.runs.length > (before?.runs.length ?? 0);
    if (entrance !== "jump") {
      const dealt = entrance === "deal" || scene.stock.length < (before?.stock.length ?? 0);
      giveFeedback(dealt ? "deal" : completedRun ? "run" : "move", this.#app.settings);
    }
    if (this.#queued.length) {
      const runLeavesNext = (this.#queued[0]?.runs.length ?? 0) > scene.runs.length;
      const step = runLeavesNext ? RUN_REST_MS : STEP_MS;
      const pause = this.#queued.length > 6 ? QUICK_STEP_MS : step;
      this.#timer = window.setTimeout(() => this.#advance("glide"), pause);
    } else if (this.#shown.won && !this.#app.celebrating) {
      this.#board.celebrate("jump");
    } else if (this.#app.celebrating) {
      if (entrance === "glide" && motionAllowed()) this.#celebrate();
      else this.#skipCelebration();
    }
  }

  #celebrate() {
    this.#timer = window.setTimeout(() => {
      this.#board.celebrate("glide");
      giveFeedback("win", this.#app.settings);
      this.#timer = window.setTimeout(() => this.#skipCelebration(), CELEBRATION_MS);
    }, RUN_FLIGHT_MS);
  }

  #skipCelebration() {
    if (!this.#app.celebrating) return;
    this.#app.celebrating = false;
    this.#skipAhead();
    clearTimeout(this.#timer);
    this.#board.celebrate("glide");
    this.#app.redraw();
  }

  #skipAhead() {
    if (!this.#queued.length) return;
    this.#queued = this.#queued.slice(-1);
    this.#advance("glide");
  }

  #markAdvice() {
    const aid = this.#queued.length ? null : this.#app.aid;
    this.#marks.advised(aid && "advice" in aid ? aid.advice : null);
    this.#marks.asked(this.#app.shownScene ? null : this.#app.game?.typed?.asking);
    this.#marks.mistaken(aid?.kind === "review" ? aid.mistake : null);
  }
}
