// Keeps the memory of a Python that has just imported the engine, so that later starts skip that
// work. It is made on the device, before any request, and so holds nothing of the player's.

import { bytesOf } from "../cache/download.js";

/** @import { AssetCache } from "../cache/asset-cache.js" */
/** @import { Bytes } from "../cache/download.js" */

export class Snapshot {
  #cache;
  #file;

  /**
   * @param {AssetCache} cache
   * @param {string} url Named by all that goes into it.
   */
  constructor(cache, url) {
    this.#cache = cache;
    // Pyodide sets itself up by what these say, so the type notes them.
    const browser = encodeURIComponent(`${navigator.userAgent} ${navigator.maxTouchPoints}`);
    this.#file = { url, type: `application/octet-stream; browser="${browser}"` };
  }

  /** @returns {Promise<Bytes | undefined>} Nothing, unless this very browser made one. */
  async read() {
    const kept = await this.#cache.find(this.#file.url);
    if (kept?.headers.get("Content-Type") !== this.#file.type) return undefined;
    return bytesOf(kept).catch(() => undefined);
  }

  /** @param {Bytes} bytes If there is no room for them, the next start is only slower. */
  keep(bytes) {
    return this.#cache.keep(this.#file, bytes).catch(() => {});
  }

  discard() {
    return this.#cache.discard(this.#file.url).catch(() => {});
  }
}
