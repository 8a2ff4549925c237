// The app's one cache. The page and both workers fill it, so whichever wants a file
// first downloads it for all. Releases share it too, and with it their unchanged files.

import { download } from "./download.js";

/** @import { Bytes, SiteFile, XzDecoder } from "./download.js" */

export class AssetCache {
  #scope;
  #name;
  #Xz;

  /**
   * @param {string} scope The app's base URL.
   * @param {XzDecoder} [Xz] The page needs none, and so is spared its code.
   */
  constructor(scope, Xz) {
    this.#Xz = Xz;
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
    return download(this.locate(file.url), file, onProgress, this.#Xz);
  }

  /**
   * Take a file from the cache, or else download it and keep it.
   * @param {SiteFile} file
   * @param {(share: number) => void} [onProgress] Told 0 as soon as the file is missed.
   * @param {Promise<unknown>} [turn] What a download must wait for.
   */
  async obtain(file, onProgress, turn) {
    const kept = await this.find(file.url);
    if (kept) return kept;
    onProgress?.(0);
    await turn;
    const bytes = await this.download(file, onProgress);
    // The game plays without a cache. It is for the service worker to say that it is not offline.
    await this.keep(file, bytes).catch(() => {});
    return asResponse(file, bytes);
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
function asResponse(file, bytes) {
  return new Response(bytes, { headers: { "Content-Type": file.type } });
}
