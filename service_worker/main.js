// The service worker: installs a release whole, serves it without the network, and gives way to
// the next one only when a page asks it to, or when no page is open.

import { XzReadableStream } from "xz-decompress";
import { AssetCache } from "../web/src/cache/asset-cache.js";
import { Release } from "./release.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const cache = new AssetCache(registration.scope, XzReadableStream);
const release = new Release(LISTING, cache);

worker.addEventListener("install", (event) => event.waitUntil(release.complete()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const url = release.urlFor(request.url.slice(registration.scope.length).split(/[?#]/)[0]);
  if (url) event.respondWith(answer(request, url));
});

/** The host no longer has a file that we have lost, so this release may never start again. */
let outdated = false;

/**
 * @param {Request} request
 * @param {string} url Where to look in the cache.
 */
async function answer(request, url) {
  const kept = await cache.find(url);
  if (kept)
    return outdated && request.mode === "navigate" ? fetch(request).catch(() => kept) : kept;
  const response = await fetch(request);
  // Some hosts answer for a missing file with their home page.
  const isPage = response.headers.get("Content-Type")?.startsWith("text/html");
  if (url.startsWith("assets/") && (!response.ok || isPage)) outdated = true;
  return response;
}

worker.addEventListener("message", (event) => {
  const { data, source } = event;
  if (data.type === "take-over") event.waitUntil(worker.skipWaiting());
  if (data.type === "check" && source) event.waitUntil(check(source, data.release));
});

/** @type {Promise<void> | null} */
let refilling = null;

/**
 * Tell a page whether the game would open offline, after replacing whatever has been evicted.
 * @param {Client | ServiceWorker | MessagePort} page
 * @param {string} pageRelease
 */
async function check(page, pageRelease) {
  try {
    if (!(await release.isWhole())) {
      page.postMessage("caching");
      refilling ??= release.complete().finally(() => {
        refilling = null;
      });
      await refilling;
    }
    if (pageRelease === release.id && (await isOnlyReleaseInUse())) await release.discardPrevious();
    page.postMessage("ready");
  } catch (error) {
    console.warn(error);
    page.postMessage("incomplete");
  }
}

/** Another tab may still be running the last release, and the next one may be arriving. */
async function isOnlyReleaseInUse() {
  const pages = await worker.clients.matchAll();
  return pages.length <= 1 && !registration.installing && !registration.waiting;
}
