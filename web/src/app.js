// The page's one copy of what the engine last said, and the way to say something to it.

import { Bridge } from "./bridge/bridge.js";
import { Clock } from "./bridge/clock.js";

/** @import { EngineStatus } from "./bridge/bridge.js" */
/** @import { Findings, Message, Reply, Request, Scene, View } from "./bridge/messages" */

/**
 * @typedef {object} Events
 * @property {Scene[]} change Something shown has changed, by way of these scenes.
 * @property {Message} message
 * @property {null} settled An action has been drawn, refused or lost.
 * @property {null} celebrated The celebration of a win is over, or was skipped.
 */

export class App {
  clock = new Clock();
  /** @type {View | null} */
  view = null;
  /** @type {Findings} */
  findings = { aid: null, question: null, canFinish: false, noUsefulMoves: false };
  /** @type {EngineStatus} */
  engine = { state: "loading", loaded: 0, total: 0 };
  saving = true;
  /** Whether an action is on its way to the engine, which makes the table on show out of date. */
  acting = false;
  /** @type {(() => void)[]} */
  #deferred = [];
  /** @type {{ [Name in keyof Events]: Set<(detail: Events[Name]) => void> }} */
  #listeners = { change: new Set(), message: new Set(), settled: new Set(), celebrated: new Set() };
  #announceStart = () => {};
  /** Resolves when the engine is first ready. */
  started = new Promise((resolve) => {
    this.#announceStart = () => resolve(undefined);
  });
  #bridge = new Bridge(this.clock, {
    onReply: (reply, request) => this.#receive(reply, request),
    onEngine: (status) => {
      this.engine = status;
      if (status.state === "ready") this.#announceStart();
      this.emit("change", []);
    },
    onSaving: (working) => {
      this.saving = working;
    },
    onMishap: (text) => this.tell("notice", text),
  });

  get table() {
    return this.view?.table ?? null;
  }

  get settings() {
    return this.view?.settings;
  }

  get aid() {
    return this.findings.aid;
  }

  get ready() {
    return this.engine.state === "ready";
  }

  /** Whether the cards on show are the player's to move. */
  get playable() {
    return !!this.table && this.table.status !== "won" && this.aid?.kind !== "review";
  }

  /** Show the view that was stored with the save, long before the engine could. */
  async showLastView() {
    const view = await this.#bridge.lastView();
    try {
      if (view?.waiting) this.#show(view, []);
    } catch {
      this.#show(null, []); // It is only a copy: the engine will rebuild it from the save.
    }
  }

  startEngine() {
    return this.#bridge.start();
  }

  /**
   * @param {Request} request
   * @param {{ quiet?: boolean }} options `quiet` leaves messages to the caller.
   * @returns {Promise<Reply | null>} Null if it was lost.
   */
  async send(request, { quiet = false } = {}) {
    const reply = await this.#bridge.send(request);
    if (reply?.message && !quiet) this.emit("message", reply.message);
    return reply;
  }

  /** @param {string} action As "3-7x2", "deal" or "undo". */
  act(action) {
    this.perform({ type: "act", action });
  }

  /**
   * Send a request that moves cards. Gestures made meanwhile wait for the table that it leaves.
   * @param {Request} request
   */
  perform(request) {
    this.whenSettled(async () => {
      this.acting = true;
      if (!this.ready) this.emit("change", []);
      try {
        await this.send(request);
      } finally {
        this.acting = false;
      }
      this.emit("settled", null);
      while (!this.acting && this.#deferred.length) this.#deferred.shift()?.();
    });
  }

  /**
   * While the engine is starting only one action waits, since any more would be made blind.
   * @param {() => void} gesture
   */
  whenSettled(gesture) {
    if (!this.acting) gesture();
    else if (this.ready) this.#deferred.push(gesture);
  }

  /**
   * @param {Message["tone"]} tone
   * @param {string} text
   */
  tell(tone, text) {
    this.emit("message", { tone, text, columns: [] });
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => void} listener
   * @param {AbortSignal} [signal] Ends the listening.
   */
  on(name, listener, signal) {
    this.#listeners[name].add(listener);
    signal?.addEventListener("abort", () => this.#listeners[name].delete(listener));
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  emit(name, detail) {
    for (const listener of [...this.#listeners[name]]) listener(detail);
  }

  /**
   * @param {Reply} reply
   * @param {Request} request
   */
  #receive({ view, findings, message, steps = [] }, { type }) {
    if (!view && JSON.stringify(findings) === JSON.stringify(this.findings)) return;
    this.findings = findings;
    this.#show(view ?? this.view, steps);
    // The bridge sends these two by itself, so no caller is waiting to pass their messages on.
    if (message && (type === "open" || type === "work")) this.emit("message", message);
  }

  /**
   * @param {View | null} view
   * @param {Scene[]} steps
   */
  #show(view, steps) {
    this.view = view;
    this.clock.follow(this.table);
    this.emit("change", steps);
  }
}
