// Deal links: opening one, and sharing one. The engine reads them.

import { inform, isOpen, whenClosed } from "./dialog.js";
import { DEFAULT_SUITS } from "./difficulties.js";
import { openNewGame } from "./new-game.js";

/** @import { App } from "../app.js" */
/** @import { Table } from "../bridge/messages" */

export function hasDealLink() {
  return /deal=/i.test(location.hash);
}

/** @param {App} app */
export function followLinks(app) {
  const follow = async () => {
    if (!app.ready) return;
    if (hasDealLink()) await openLink(app);
    whenClosed("notice", () => app.table || isOpen("new-game") || openNewGame(app));
  };
  let wasReady = false;
  app.on("change", () => {
    const justReady = app.ready && !wasReady;
    wasReady = app.ready;
    if (justReady) follow();
  });
  addEventListener("hashchange", follow);
}

/** @param {App} app */
async function openLink(app) {
  const which = location.hash;
  const request = /** @type {const} */ ({
    type: "newGame",
    kind: "number",
    suits: DEFAULT_SUITS,
    which,
  });
  const reply = await app.send(request, { quiet: true });
  // Left in the address, the link would ask again at every reload.
  if (location.hash === which) history.replaceState(null, "", location.pathname + location.search);
  if (reply?.message?.tone === "refusal")
    inform("That link does not open a deal", reply.message.text);
}

/**
 * @param {App} app
 * @param {Table} table
 */
export async function shareDeal(app, { link, title }) {
  const url = location.origin + location.pathname + link;
  try {
    if (navigator.share) {
      await navigator.share({ title: `Spider Solitaire: ${title}`, url });
    } else {
      await navigator.clipboard.writeText(url);
      app.tell("notice", "Link copied");
    }
  } catch (error) {
    const calledOff = error instanceof DOMException && error.name === "AbortError";
    if (!calledOff) inform("Copy this link to share the deal", url);
  }
}
