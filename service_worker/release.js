// One release of the site: what it is made of, and getting all of that into the cache.

import { damaged, receive } from "../web/src/cache/download.js";

/** @import { SiteFile } from "../web/src/cache/download.js" */
/** @import { AssetCache } from "../web/src/cache/asset-cache.js" */

/**
 * @typedef {object} Listing
 * @property {string} id
 * @property {SiteFile[]} files Every file but the page.
 * @property {Record<string, string>} aliases The file that answers for each name that must last.
 * @property {string} snapshot What the engine's worker may add to the cache.
 */

const PAGE = "index.html?release=";

export class Release {
  #cache;
  #files;
  #page;
  #aliases;
  #snapshot;

  /**
   * @param {Listing} listing
   * @param {AssetCache} cache
   */
  constructor({ id, files, aliases, snapshot }, cache) {
    this.id = id;
    this.#cache = cache;
    this.#files = files;
    this.#aliases = new Map(Object.entries(aliases));
    this.#snapshot = snapshot;
    this.#page = { url: PAGE + id, type: "text/html; charset=utf-8" };
  }

  /**
   * Where the cache would have the answer to a request.
   * @param {string} path Relative to the scope, without any query.
   * @returns {string | undefined} Nothing for a path that is not ours.
   */
  urlFor(path) {
    if (path === "" || path === "index.html") return this.#page.url;
    // Any release's assets: a tab that has not taken an update yet still asks for the old ones.
    if (path.startsWith("assets/")) return path;
    return this.#aliases.get(path);
  }

  async isWhole() {
    const kept = await this.#cache.contents();
    return this.#urls().every((url) => kept.includes(url));
  }

  /** Download what is missing. If that fails, whatever did arrive is kept for the next try. */
  async complete() {
    const kept = await this.#cache.contents();
    const isMissing = (/** @type {{ url: string }} */ { url }) =>
      !kept.includes(this.#cache.locate(url));
    const outcomes = await Promise.allSettled(
      this.#files
        .filter(isMissing)
        .map(async (file) => this.#cache.keep(file, await this.#cache.download(file))),
    );
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    if (isMissing(this.#page)) await this.#cache.keep(this.#page, await this.#downloadPage());
  }

  /**
   * Clear out the release before this one. A page is cached last, so stray files with no page among
   * them are the beginning of the next release instead, and they stay.
   */
  async discardPrevious() {
    const ours = [...this.#urls(), this.#cache.locate(this.#snapshot)];
    const others = (await this.#cache.contents()).filter((url) => !ours.includes(url));
    if (!others.some((url) => url.includes(PAGE))) return;
    await Promise.all(others.map((url) => this.#cache.discard(url)));
  }

  #urls() {
    return [this.#page, ...this.#files].map(({ url }) => this.#cache.locate(url));
  }

  /** Hosts add to HTML, so it has no digest: it need only be this release's, and not cut off. */
  async #downloadPage() {
    const bytes = await receive(this.#cache.locate(this.#page.url), "reload");
    const html = new TextDecoder().decode(bytes);
    if (html.includes(this.id) && html.includes("</html>")) return bytes;
    throw damaged(this.#page.url);
  }
}
