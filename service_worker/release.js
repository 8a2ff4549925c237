// One release of the site: what it is made of, and getting all of that onto the shelf.

import { DownloadError, receive } from "../web/src/cache/download.js";

/** @import { SiteFile } from "../web/src/cache/download.js" */
/** @import { Shelf } from "../web/src/cache/asset-cache.js" */

/** @typedef {{ id: string, files: SiteFile[] }} Listing Every file but the page. */

const PAGE = "index.html?release=";

export class Release {
  #shelf;
  #files;
  #page;

  /**
   * @param {Listing} listing
   * @param {Shelf} shelf
   */
  constructor({ id, files }, shelf) {
    this.id = id;
    this.#shelf = shelf;
    this.#files = files;
    this.#page = { url: PAGE + id, type: "text/html; charset=utf-8" };
  }

  /**
   * Where the shelf would have the answer to a request.
   * @param {string} path Relative to the scope, without any query.
   * @returns {string | undefined} Nothing for a path that is not ours.
   */
  urlFor(path) {
    if (path === "" || path === "index.html") return this.#page.url;
    // Any release's assets: a tab that has not taken an update yet still asks for the old ones.
    if (path.startsWith("assets/")) return path;
    return this.#files.find(({ url }) => url.startsWith(`${path}?`))?.url;
  }

  async isWhole() {
    const kept = await this.#shelf.contents();
    return this.#urls().every((url) => kept.includes(url));
  }

  /** Download what is missing. If that fails, whatever did arrive is kept for the next try. */
  async complete() {
    const kept = await this.#shelf.contents();
    const isMissing = (/** @type {{ url: string }} */ { url }) =>
      !kept.includes(this.#shelf.locate(url));
    const outcomes = await Promise.allSettled(
      this.#files
        .filter(isMissing)
        .map(async (file) => this.#shelf.keep(file, await this.#shelf.download(file))),
    );
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
    if (isMissing(this.#page)) await this.#shelf.keep(this.#page, await this.#downloadPage());
  }

  /**
   * Clear out the release before this one. A page is shelved last, so stray files with no page among
   * them are the beginning of the next release instead, and they stay.
   */
  async discardPrevious() {
    const ours = this.#urls();
    const others = (await this.#shelf.contents()).filter((url) => !ours.includes(url));
    if (!others.some((url) => url.includes(PAGE))) return;
    await Promise.all(others.map((url) => this.#shelf.discard(url)));
  }

  #urls() {
    return [this.#page, ...this.#files].map(({ url }) => this.#shelf.locate(url));
  }

  /** Hosts add to HTML, so it has no digest: it need only be this release's, and not cut off. */
  async #downloadPage() {
    const bytes = await receive(this.#shelf.locate(this.#page.url), "reload");
    const html = new TextDecoder().decode(bytes);
    if (html.includes(this.id) && html.includes("</html>")) return bytes;
    throw new DownloadError(this.#page.url, "it is not this release’s page");
  }
}
