// The page's one state, and the one way to the engine.
//
// A gesture calls `dispatch()` or opens a screen. Then `update()` runs: listeners to "change" may
// alter the state, and after them the painters draw it, altering nothing.

import { Bridge } from "./bridge/bridge.js";
import { Clock } from "./bridge/clock.js";
import { Installation } from "./bridge/installation.js";
import { Navigation } from "./control/navigation.js";
import { N_ } from "./language/text.js";

/** @import { EngineStatus } from "./bridge/bridge.js" */
/** @import { Message, ModeView, Reply, Request, Scene, Sentence, Settings, Tone, View } from "./bridge/messages" */

/**
 * @typedef {object} Events
 * @property {Scene[]} change The state has changed, and the table by way of these scenes.
 * @property {Message} message
 * @property {Sentence} aside News that nobody asked for.
 * @property {null} settled An intent has been answered, or lost.
 * @property {null} toTable Something else is on the table, and the screens are about to close.
 */

/** A deal is pending for at least this long, so that a bounce is a repeat of it. */
const DEAL_MS = 300;

/** @param {Request} request Whether it is one that a player means to make many times in a row. */
function eachCounts(request) {
  if (request.type === "act") return request.action === "undo" || request.action === "redo";
  return request.type === "nameCard" || (request.type === "press" && request.repeats);
}

export class App extends EventTarget {
  clock = new Clock();
  navigation = new Navigation(() => this.update());
  installation = new Installation({
    onChange: () => this.update(),
    onInstalled: () => this.emit("aside", N_("Ready to play offline")),
  });
  /** @type {((app: App) => void)[]} */
  painters = [];
  /** @type {View | null} */
  view = null;
  /** @type {ModeView[]} The engine's modes that are in sight, the lowest first. */
  modes = [];
  /** @type {EngineStatus} */
  engine = { state: "loading", loaded: 0, total: 0 };
  saving = true;
  /** Whether an intent is on its way to the engine, which makes the table on show out of date. */
  acting = false;
  /** Whether the table is still showing off a win. */
  celebrating = false;
  /** Goes up whenever the save changes, which outdates whatever was read from it. */
  revision = 0;
  /** @type {Partial<Settings>} Chosen, but not yet heard by the engine. */
  #chosen = {};
  /** The latest intent, and until when it is pending. */
  #latest = { intent: "", until: 0 };
  /** @type {(() => void)[]} */
  #deferred = [];
  /** Resolves when the engine is first ready. */
  started = new Promise((resolve) => this.on("change", () => this.ready && resolve(undefined)));
  #bridge = new Bridge(this.clock, {
    onReply: (reply, request) => this.#receive(reply, request),
    onEngine: (status) => {
      this.engine = status;
      if (!this.ready) this.modes = [];
      this.update();
    },
    onSaving: (working) => {
      if (this.saving && !working)
        this.tell("result", N_("Not saving. Export a backup to keep this game"));
      this.saving = working;
    },
    onMishap: (text) => this.tell("notice", text),
  });
  /** Asked for at once, so that it is read while the page is put together. */
  #lastView = this.#bridge.lastView();

  get game() {
    return this.view?.game ?? null;
  }

  /** @returns {Partial<Settings>} Before there are any, what was chosen so far. */
  get settings() {
    return { ...this.view?.settings, ...this.#chosen };
  }

  get ready() {
    return this.engine.state === "ready";
  }

  /** A table that is only being shown, in place of the game's. */
  get shownScene() {
    return this.modes.find((mode) => "scene" in mode)?.scene ?? null;
  }

  /** Whether the cards on show are the player's to move. */
  get playable() {
    return !!this.game && this.game.status !== "won" && !this.shownScene;
  }

  /** Whether a screen, or a dialog of the engine's, lies over the table. */
  get covered() {
    return this.navigation.screens.size > 0 || this.modes.some((mode) => "searching" in mode);
  }

  /**
   * Show the view that was stored with the save, long before the engine could.
   * @param {Promise<unknown>} language Must have arrived first.
   * @returns {Promise<boolean>} Whether anything has been stored at all.
   */
  async showLastView(language) {
    const [view] = await Promise.all([this.#lastView, language]);
    try {
      this.#show(view?.game ? view : null, []);
    } catch {
      this.#show(null, []); // It is only a copy: the engine will rebuild it from the save.
    }
    return !!view;
  }

  startEngine() {
    return this.#bridge.start();
  }

  catchUp() {
    return this.#bridge.catchUp();
  }

  /**
   * Carry out what the player intends. A repeat of an intent that is still pending is dropped.
   * @param {Request} request
   * @param {(refusal: Message) => void} [explain] Shows a refusal somewhere other than the toast.
   * @returns {Promise<Reply["outcome"]>} A request that was lost counts as refused.
   */
  async dispatch(request, explain) {
    const [intent, now] = [JSON.stringify(request), performance.now()];
    const pending = now < this.#latest.until || this.modes.at(-1)?.kind === "dealing";
    const repeats = pending && intent === this.#latest.intent;
    if ((repeats && !eachCounts(request)) || (this.acting && !this.ready)) return "pending";
    const latest = { intent, until: Infinity };
    this.#latest = latest;
    return new Promise((resolve) =>
      this.whenSettled(async () => {
        this.acting = true;
        if (!this.ready) this.update();
        const { outcome = "refused", message } = (await this.#bridge.send(request)) ?? {};
        this.acting = false;
        latest.until = request.type === "act" && request.action === "deal" ? now + DEAL_MS : 0;
        if (message && explain && outcome === "refused") explain(message);
        else if (message) this.emit("message", message);
        this.emit("settled", null);
        resolve(outcome);
        while (!this.acting && this.#deferred.length) this.#deferred.shift()?.();
      }),
    );
  }

  /** @param {Request} query One that changes nothing. The reply is null if it was lost. */
  read(query) {
    return this.#bridge.send(query);
  }

  /**
   * A gesture waits for the table that earlier ones leave. While the engine is starting only one
   * waits, since any more would be made blind.
   * @param {() => void} gesture
   */
  whenSettled(gesture) {
    if (!this.acting) gesture();
    else if (this.ready) this.#deferred.push(gesture);
  }

  /**
   * A setting shows at once, though the engine may be a long download away.
   * @param {keyof Settings} name
   * @param {string | boolean} value
   */
  async changeSetting(name, value) {
    const changes = { ...this.#chosen, [name]: value };
    this.#chosen = changes;
    this.update();
    await this.started;
    const outcome = await this.dispatch({ type: "changeSettings", changes });
    if (this.#chosen === changes && outcome !== "pending") this.#chosen = {};
  }

  /**
   * @param {Tone} tone
   * @param {Sentence} text
   */
  tell(tone, text) {
    this.emit("message", { tone, text, columns: [] });
  }

  /**
   * Say something that waits to be read.
   * @param {Sentence} title
   * @param {Sentence | string} text
   */
  inform(title, text) {
    this.navigation.open("notice", { title, text });
  }

  /** @param {Scene[]} steps */
  update(steps = []) {
    this.emit("change", steps);
    this.clock.cover(this.covered || !!this.shownScene);
    for (const paint of this.painters) paint(this);
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => unknown} listener
   * @param {AbortSignal} [signal] Ends the listening.
   */
  on(name, listener, signal) {
    const hear = (/** @type {Event} */ event) =>
      listener(/** @type {CustomEvent} */ (event).detail);
    this.addEventListener(name, hear, { signal });
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /**
   * @param {Reply} reply
   * @param {Request} request
   */
  #receive({ view, modes, toTable, message, writes, steps = [] }, { type }) {
    if (type === "open" || Object.keys(writes).length) this.revision += 1;
    this.modes = modes ?? this.modes;
    // The save may hold a game though the stored view had none, and New Game was opened for it.
    const found = type === "open" && !!view?.game && !this.game;
    this.view = view ?? this.view;
    if (toTable || found) {
      this.emit("toTable", null);
      this.navigation.screens.clear();
    }
    if (view || modes || toTable) this.#show(this.view, steps);
    // The bridge sends these two by itself, so no `dispatch()` is waiting to pass their messages on.
    if (message && (type === "open" || type === "work")) this.emit("message", message);
  }

  /**
   * @param {View | null} view
   * @param {Scene[]} steps
   */
  #show(view, steps) {
    this.view = view;
    this.clock.follow(this.game);
    this.update(steps);
  }
}
