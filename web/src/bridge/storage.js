// The save, in IndexedDB: text under keys that the engine chooses, and the last view beside it.

import { openDB } from "idb";
import { DATABASE, STORE, VIEW } from "../stored.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { View } from "./messages" */
/** @typedef {Record<string, string | null>} Writes */

/** Raised with the format of the save, which locks out tabs that run an older release. */
const VERSION = 2;
const REVISION = "revision";
/** Any tab's copy of the next deals will do, so writing it does not make other tabs stale. */
const UNCONTESTED = "upcoming";
/** Safari sometimes never answers a request to open a database. */
const OPEN_TIMEOUT_MS = 3000;

export class Storage {
  /** @type {Promise<IDBPDatabase> | null} */
  #database = null;
  /** @type {Record<string, unknown>} What is stored, or would be if storage worked. */
  #entries = {};
  /** @type {Writes} */
  #unsaved = {};
  /** @type {unknown} */
  #revision;
  /** Whether an older release, in a tab that does not answer, is holding the database. */
  #blocked = false;
  /** @type {BroadcastChannel | undefined} */
  #otherTabs;
  #onChangedElsewhere;

  /** @param {() => void} onChangedElsewhere */
  constructor(onChangedElsewhere) {
    this.#onChangedElsewhere = onChangedElsewhere;
    try {
      this.#otherTabs = new BroadcastChannel(DATABASE);
      this.#otherTabs.onmessage = onChangedElsewhere;
    } catch {
      // Firefox refuses when cookies are blocked. The revision check does not depend on it.
    }
  }

  get hasUnsaved() {
    return Object.keys(this.#unsaved).length > 0;
  }

  /** @returns {Promise<View | null>} The view that was last shown, if it can be read. */
  async lastView() {
    const read = this.#retrying((database) => database.get(STORE, VIEW));
    try {
      return JSON.parse(await Promise.race([Reflect.get(window, "earlyView"), read]));
    } catch {
      return null;
    }
  }

  /** Everything for the engine to open: what is stored, or else what is remembered. */
  async load() {
    try {
      const { [REVISION]: revision, ...stored } = await this.#retrying(readAll);
      if (this.#isOvertakenBy(revision) || this.#revision === undefined) {
        this.#catchUp(revision, stored);
      }
    } catch {
      // Playing goes on, and the first write will report that nothing is being saved.
    }
    const { [VIEW]: _, ...entries } = this.#entries;
    return entries;
  }

  /** Whether another tab has saved since this one last read or wrote. */
  async isStale() {
    const read = this.#retrying((database) => database.get(STORE, REVISION));
    return this.#isOvertakenBy(await read.catch(() => undefined));
  }

  /**
   * Store a batch, with any that failed before it, all or nothing.
   * @param {Writes} writes
   * @param {View | null} view
   * @returns {Promise<"saved" | "stale" | "failed">}
   */
  async save(writes, view) {
    const contested = Object.keys(writes).some((key) => key !== UNCONTESTED);
    const batch = contested && view ? { ...writes, [VIEW]: JSON.stringify(view) } : writes;
    Object.assign(this.#unsaved, batch);
    for (const [key, text] of Object.entries(batch)) {
      if (text === null) delete this.#entries[key];
      else this.#entries[key] = text;
    }
    return this.#retrying((database) => this.#commit(database)).catch(() => "failed");
  }

  /**
   * @param {IDBPDatabase} database
   * @returns {Promise<"saved" | "stale">}
   */
  async #commit(database) {
    const transaction = database.transaction(STORE, "readwrite");
    const done = transaction.done;
    done.catch(() => {}); // A failure surfaces below, from whichever request meets it first.
    const stored = await transaction.store.get(REVISION);
    if (this.#isOvertakenBy(stored)) return "stale";

    const wasErased = stored === undefined;
    const batch = wasErased ? { ...this.#entries } : { ...this.#unsaved };
    const contested = wasErased || Object.keys(batch).some((key) => key !== UNCONTESTED);
    const revision = contested ? `${Date.now()}-${Math.random()}` : stored;
    try {
      for (const [key, value] of Object.entries({ ...batch, [REVISION]: revision })) {
        const write =
          value === null ? transaction.store.delete(key) : transaction.store.put(value, key);
        write.catch(() => {});
      }
    } catch (error) {
      transaction.abort(); // Otherwise the half that was accepted would be committed.
      throw error;
    }
    await done;
    this.#revision = revision;
    this.#unsaved = {};
    if (contested) this.#otherTabs?.postMessage(revision);
    return "saved";
  }

  /** @param {unknown} revision */
  #isOvertakenBy(revision) {
    return revision !== undefined && revision !== this.#revision;
  }

  /**
   * @param {unknown} revision
   * @param {Record<string, unknown>} stored
   */
  #catchUp(revision, stored) {
    if (revision === undefined && this.hasUnsaved) return;
    this.#revision = revision;
    this.#entries = stored;
    this.#unsaved = {};
  }

  /**
   * Safari drops connections without notice, so a failure gets one more try on a new one.
   * @template T
   * @param {(database: IDBPDatabase) => Promise<T>} task
   * @returns {Promise<T>}
   */
  async #retrying(task) {
    try {
      return await task(await this.#connect());
    } catch {
      this.#disconnect();
      return task(await this.#connect());
    }
  }

  #connect() {
    if (!this.#database && this.#blocked) throw new Error("Another tab holds the database.");
    this.#database ??= Promise.race([
      this.#open(),
      /** @type {Promise<never>} */ (new Promise((_, fail) => setTimeout(fail, OPEN_TIMEOUT_MS))),
    ]);
    return this.#database;
  }

  async #open() {
    /** @type {IDBPDatabase} */
    const database = await openDB(DATABASE, VERSION, {
      upgrade: (created, oldVersion) => {
        if (oldVersion === 0) created.createObjectStore(STORE);
      },
      blocked: () => {
        this.#blocked = true;
      },
      blocking: () => {
        database.close(); // It may have opened too late to be the one in use.
        this.#disconnect();
      },
    }).finally(() => {
      if (this.#blocked) queueMicrotask(this.#onChangedElsewhere);
      this.#blocked = false;
    });
    return database;
  }

  #disconnect() {
    this.#database?.then((database) => database.close()).catch(() => {});
    this.#database = null;
  }
}

/**
 * @param {IDBPDatabase} database
 * @returns {Promise<Record<string, unknown>>}
 */
async function readAll(database) {
  const { store, done } = database.transaction(STORE);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
  return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
}
