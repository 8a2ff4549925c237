// Carries requests to the engine one at a time, and saves each reply before anyone sees it.

import { N_ } from "../language/text.js";
import { today } from "./clock.js";
import { startEngine } from "./engine.js";
import { Storage } from "./storage.js";

/** @import { Clock } from "./clock.js" */
/** @import { GameView, Reply, Request, Sentence } from "./messages" */

/**
 * @typedef {{ state: "loading", loaded: number, total: number }
 *   | { state: "ready" }
 *   | { state: "failed", reason: Sentence }} EngineStatus
 *
 * @typedef {object} Listeners
 * @property {(reply: Reply, request: Request) => void} onReply
 * @property {(status: EngineStatus) => void} onEngine
 * @property {(working: boolean) => void} onSaving
 * @property {(text: Sentence) => void} onMishap A request was lost, and the save has been reopened.
 */

/** After the table changes, searches that nobody asked for wait until the cards have landed. */
const LULL_MS = 700;

export class Bridge {
  /** @type {Awaited<ReturnType<typeof startEngine>> | null} */
  #engine = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #waiting = 0;
  #busy = false;
  /** @type {GameView | null} */
  #game = null;
  /** Whether a mode is on show that may be waiting for a search. */
  #watched = false;
  #lull = 0;
  #storage = new Storage(() => this.#checkOtherTabs());
  #clock;
  #listeners;

  /**
   * @param {Clock} clock
   * @param {Listeners} listeners
   */
  constructor(clock, listeners) {
    this.#clock = clock;
    this.#listeners = listeners;
    document.addEventListener("visibilitychange", () => this.#checkOtherTabs());
  }

  lastView() {
    return this.#storage.lastView();
  }

  /** Start the engine, or try again after it failed to. */
  start() {
    return this.#inTurn(() => this.#boot());
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply | null>} Null if the request could not be carried out.
   */
  send(request) {
    return this.#inTurn(async () => {
      if (!this.#engine) return null;
      try {
        return await this.#exchange(request);
      } catch (error) {
        console.warn(error);
        await this.#recover(request);
        return null;
      }
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} task
   */
  #inTurn(task) {
    this.#waiting += 1;
    const turn = this.#queue.then(task).finally(() => {
      this.#waiting -= 1;
      this.#work();
    });
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** Searches get only the time in which nobody waits, and none while the app is hidden. */
  #work() {
    if (this.#busy && this.#engine && !this.#waiting && !this.#lull && !document.hidden) {
      this.send({ type: "work" });
    }
  }

  /** @param {Reply} reply */
  #pace({ busy, view, modes }) {
    this.#busy = busy;
    if (!view && !modes) return;
    if (modes) this.#watched = modes.some((m) => m.kind !== "exercise" || m.state === "thinking");
    clearTimeout(this.#lull);
    const resume = () => {
      this.#lull = 0;
      this.#work();
    };
    this.#lull = this.#watched ? 0 : window.setTimeout(resume, LULL_MS);
  }

  async #boot() {
    if (this.#engine) return;
    const { onEngine } = this.#listeners;
    onEngine({ state: "loading", loaded: 0, total: 0 });
    try {
      this.#engine = await startEngine({
        onProgress: (loaded, total) => onEngine({ state: "loading", loaded, total }),
        onCrash: () => {
          this.#engine = null;
          this.start();
        },
      });
      await this.#open();
      onEngine({ state: "ready" });
    } catch (error) {
      this.#engine?.stop();
      this.#engine = null;
      onEngine({
        state: "failed",
        reason:
          /** @type {{ words?: Sentence }} */ (error).words ??
          N_("{text}", { text: String(error) }),
      });
    }
  }

  /**
   * An engine that threw may be half-way through a change, so it starts again from the save.
   * @param {Request} request
   */
  async #recover(request) {
    this.#engine?.stop();
    this.#engine = null;
    await this.#boot();
    if (request.type === "work")
      this.#busy = false; // Do not walk straight back into the fault.
    else this.#listeners.onMishap(N_("That did not work. Your game is safe: try again"));
  }

  async #open() {
    const entries = await this.#storage.load();
    const seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
    const release = document.querySelector("meta[name=release]")?.getAttribute("content") ?? "";
    await this.#exchange({ type: "open", entries, seed, release });
  }

  /**
   * @param {Request} request
   * @returns {Promise<Reply | null>}
   */
  async #exchange(request) {
    if (!this.#engine) throw new Error("The game engine has stopped.");
    const { game, elapsedMs } = this.#clock;
    const envelope = { request, now: Date.now(), today: today(), game, elapsedMs };
    /** @type {Reply} */
    const reply = JSON.parse(await this.#engine.ask(JSON.stringify(envelope)));
    if (Object.keys(reply.writes).length) {
      const view = reply.view?.game?.saved === false ? null : reply.view;
      const outcome = await this.#storage.save(reply.writes, view);
      if (outcome === "stale") return this.#overtaken(request);
      this.#listeners.onSaving(outcome === "saved");
    }
    if (reply.view) this.#game = reply.view.game;
    this.#pace(reply);
    this.#listeners.onReply(reply, request);
    return reply;
  }

  /**
   * Another tab saved first, perhaps only a grade. The request stands if it still means the same.
   * @param {Request} request
   * @returns {Promise<Reply | null>}
   */
  async #overtaken(request) {
    const table = () => JSON.stringify([this.#game?.id, this.#game?.scene]);
    const before = table();
    await this.#open();
    if (request.type === "work" || request.type === "open") return null; // Nobody asked.
    const stands = request.type === "openLink" || (table() === before && !("mode" in request));
    if (stands) return this.#exchange(request);
    this.#listeners.onMishap(N_("Caught up with another tab"));
    return null;
  }

  #checkOtherTabs() {
    if (!document.hidden) this.catchUp();
  }

  /** Open the save again, if another tab has written to it. */
  catchUp() {
    return this.#inTurn(async () => {
      if (this.#engine && (await this.#storage.isStale())) await this.#open();
    });
  }
}
