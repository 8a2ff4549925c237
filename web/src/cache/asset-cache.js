// The app's one cache. The engine's worker and the service worker both fill it, so whichever wants
// a file first downloads it for both. Releases share it too, and with it their unchanged files.

import { download } from "./download.js";

/** @import { Bytes, SiteFile } from "./download.js" */

export class AssetCache {
  #scope;
  #name;

  /** @param {string} scope The app's base URL. */
  constructor(scope) {
    this.#scope = scope;
    this.#name = `spider-solitaire:${new URL(scope).pathname}`;
  }

  /** @param {string} url Relative to the scope. */
  locate(url) {
    return new URL(url, this.#scope).href;
  }

  /**
   * @param {string} url
   * @returns {Promise<Response | undefined>} Nothing if it is not here, or storage is closed to us.
   */
  async find(url) {
    const options = { cacheName: this.#name };
    return globalThis.caches?.match(this.locate(url), options).catch(() => undefined);
  }

  /**
   * @param {SiteFile} file
   * @param {(share: number) => void} onProgress
   */
  download(file, onProgress = () => {}) {
    return download(this.locate(file.url), file, onProgress);
  }

  /**
   * @param {Pick<SiteFile, "url" | "type">} file
   * @param {Bytes} bytes
   */
  async keep(file, bytes) {
    const cache = await caches.open(this.#name);
    await cache.put(this.locate(file.url), asResponse(file, bytes));
  }

  /** The absolute URLs of all that is here. */
  async contents() {
    const cache = await caches.open(this.#name);
    return (await cache.keys()).map((request) => request.url);
  }

  /** @param {string} url */
  async discard(url) {
    const cache = await caches.open(this.#name);
    await cache.delete(this.locate(url));
  }
}

/**
 * @param {Pick<SiteFile, "type">} file
 * @param {Bytes} bytes
 */
export function asResponse(file, bytes) {
  return new Response(bytes, { headers: { "Content-Type": file.type } });
}
