// Links: opening one, and sharing one. The engine reads and writes them.

import { today } from "../bridge/clock.js";
import { plain } from "../i18n.js";
import { N_ } from "../text.js";

/** @import { App } from "../app.js" */

export function hasLink() {
  return /(deal|daily)=/i.test(location.hash);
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
  const boast = app.game.boast && plain(app.game.boast);
  const message = boast ? `${boast} ${url}` : url;
  try {
    if (navigator.share) {
      await navigator.share({
        title: plain(N_("Spider Solitaire: {game}", { game: app.game.title })),
        text: boast ?? undefined,
        url,
      });
    } else {
      await navigator.clipboard.writeText(message);
      app.tell("notice", N_("Link copied"));
    }
  } catch (error) {
    const calledOff = error instanceof DOMException && error.name === "AbortError";
    if (!calledOff) app.inform(N_("Copy this link to share the deal"), message);
  }
}

/** @param {App} app */
async function openLink(app) {
  const link = location.hash;
  const reply = await app.send({ type: "openLink", link, today: today() }, { quiet: true });
  // Left in the address, the link would ask again at every reload.
  if (location.hash === link) history.replaceState(null, "", location.pathname + location.search);
  const message = reply?.message;
  if (message?.tone === "refusal")
    return app.inform(N_("That link does not open a deal"), message.text);
  app.navigation.closeAll();
  if (message) app.emit("message", message);
}
