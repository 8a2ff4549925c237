// The page's side of the service worker: registers it, reports whether the game would open
// offline, and offers each new release.

/**
 * @typedef {"caching" | "ready" | "needs-https" | "incomplete" | "unavailable"} OfflineStatus
 * It is "unavailable" only if the browser refuses, and "incomplete" if files are lacking.
 *
 * @typedef {object} Listeners
 * @property {(status: OfflineStatus) => void} onStatus
 * @property {(apply: () => void) => void} onUpdate `apply` switches to the new release and reloads.
 */

const release = document.querySelector("meta[name=release]")?.getAttribute("content");
const script = new URL("sw.js", location.href).href;

/**
 * On a first visit, the page may be in the scope of another app further up the path.
 * @param {ServiceWorker | null | undefined} worker
 */
const isOurs = (worker) => worker?.scriptURL === script;

/**
 * @param {Promise<unknown>} loaded When the page has all that it fetches for itself.
 * @param {Listeners} listeners
 */
export async function watchOffline(loaded, { onStatus, onUpdate }) {
  if (!isSecureContext) return onStatus("needs-https");
  if (!navigator.serviceWorker) return onStatus("unavailable");
  const watch = new Watch({ onStatus: withoutRepeats(onStatus), onUpdate });

  // On a first visit the engine's worker is downloading the large files, and they are to come only
  // once. Later ones cannot wait for ever: a release whose engine fails must be replaceable.
  const patience = new Promise((resolve) => {
    if (isOurs(navigator.serviceWorker.controller)) setTimeout(resolve, 3000);
  });
  await Promise.race([loaded, patience]);

  watch.refresh();
  addEventListener("online", () => watch.refresh());
  document.addEventListener("visibilitychange", () => document.hidden || watch.refresh());
}

class Watch {
  #listeners;
  #applying = false;
  /** @type {ServiceWorker | null} */
  #offered = null;

  /** @param {Listeners} listeners */
  constructor(listeners) {
    this.#listeners = listeners;
    listeners.onStatus("caching");
    navigator.serviceWorker.addEventListener("message", ({ data }) => listeners.onStatus(data));
    let { controller } = navigator.serviceWorker;
    navigator.serviceWorker.addEventListener("controllerchange", () => {
      const replaced = isOurs(controller);
      ({ controller } = navigator.serviceWorker);
      if (this.#applying) location.reload();
      else if (replaced && controller) this.#offer(controller); // Another tab took the update.
    });
  }

  /** Install if need be, check the cache, and look for a new release. */
  async refresh() {
    let registration;
    try {
      registration = await this.#register();
    } catch (error) {
      // A script that could not be fetched is a TypeError, and a refusal is a DOMException.
      if (error instanceof TypeError) return this.#listeners.onStatus("incomplete");
    }
    if (!registration) return this.#listeners.onStatus("unavailable");
    this.#follow(registration);
  }

  /** @param {ServiceWorkerRegistration} registration */
  #follow(registration) {
    const follow = () => {
      const { installing } = registration;
      if (installing) installing.onstatechange = () => this.#review(registration);
    };
    registration.onupdatefound = follow;
    follow();
    this.#review(registration);
    if (registration.active) registration.update().catch(() => {}); // Offline, most likely.
  }

  async #register() {
    // Registering again would queue behind an update check, and that may be hanging.
    const known = await navigator.serviceWorker.getRegistration();
    if (isOurs(known?.active)) return known;
    return navigator.serviceWorker.register(script, { updateViaCache: "none" });
  }

  /** @param {ServiceWorkerRegistration} registration */
  #review({ installing, waiting, active }) {
    if (active) active.postMessage({ type: "check", release });
    else this.#listeners.onStatus(installing || waiting ? "caching" : "incomplete");
    if (active && waiting) this.#offer(waiting);
  }

  /** @param {ServiceWorker} worker */
  #offer(worker) {
    if (worker === this.#offered) return;
    this.#offered = worker;
    this.#listeners.onUpdate(() => this.#apply());
  }

  #apply() {
    if (this.#offered?.state !== "installed") return location.reload();
    this.#applying = true;
    this.#offered.postMessage({ type: "take-over" });
  }
}

/**
 * @param {Listeners["onStatus"]} onStatus
 * @returns {Listeners["onStatus"]}
 */
function withoutRepeats(onStatus) {
  let last = "";
  return (status) => {
    if (status !== last) onStatus(status);
    last = status;
  };
}
