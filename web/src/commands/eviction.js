// Safari erases a site's data after seven days without a visit. This decides when to say so.

import { isInstalled, isSafari, isStorageFleeting } from "../browser/platform.js";
import { localStorageKey, recall, remember } from "../browser/stored.js";

/** @import { App } from "../app.js" */

const TOLD = localStorageKey("told-of-eviction");

/** @param {App} app Is warned once in this browser, when there are records to lose. */
export function watchEviction(app) {
  if (!isSafari() || isInstalled() || isStorageFleeting()) return;
  const watching = new AbortController();
  const check = async () => {
    if (!app.ready || !app.saving || !app.view?.standings.some(({ played }) => played > 0)) return;
    watching.abort();
    const persisted = await navigator.storage?.persisted?.().catch(() => false);
    if (persisted || recall(TOLD)) return;
    remember(TOLD, "yes");
    app.navigation.open("eviction");
  };
  // A win and its ending are seen first.
  app.on("change", () => app.game?.status === "won" || check(), watching.signal);
}
