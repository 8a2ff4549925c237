// Links: opening one, and sharing one. The engine reads and writes them.

import { plain } from "../i18n.js";
import { N_ } from "../text.js";

/** @import { App } from "../app.js" */

export function hasLink() {
  return /deal=/i.test(location.hash);
}

/** @param {App} app */
export function followLinks(app) {
  let offered = false;
  let following = true;
  const follow = async () => {
    following = true;
    await app.started;
    if (hasLink()) await openLink(app);
    following = false;
    app.redraw();
  };
  follow();
  addEventListener("hashchange", follow);
  // With no game to show, and nothing else to read, the way to one is offered once.
  app.on("change", () => {
    offered ||= app.navigation.isOpen("newGame");
    if (app.engine.state === "failed") offered = false; // The offer could not be taken.
    if (offered || following || app.game || app.navigation.screens.size) return;
    app.navigation.open("newGame");
  });
}

/** @param {App} app */
export async function shareDeal(app) {
  if (!app.game) return;
  const url = location.origin + location.pathname + app.game.link;
  try {
    if (navigator.share) {
      await navigator.share({
        title: plain(N_("Spider Solitaire: {game}", { game: app.game.title })),
        url,
      });
    } else {
      await navigator.clipboard.writeText(url);
      app.tell("notice", N_("Link copied"));
    }
  } catch (error) {
    const calledOff = error instanceof DOMException && error.name === "AbortError";
    if (!calledOff) app.inform(N_("Copy this link to share the deal"), url);
  }
}

/** @param {App} app */
async function openLink(app) {
  const which = location.hash;
  const reply = await app.send(
    { type: "newGame", kind: "number", suits: 2, which },
    { quiet: true },
  );
  // Left in the address, the link would ask again at every reload.
  if (location.hash === which) history.replaceState(null, "", location.pathname + location.search);
  if (reply?.message?.tone === "refusal")
    app.inform(N_("That link does not open a deal"), reply.message.text);
}
