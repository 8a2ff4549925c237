// What the player is told about playing offline, installing and updating.

import { watchOffline } from "../bridge/offline.js";
import { button, el, setAttribute, setText } from "../dom.js";
import { isInstalled, isIos, isSafari } from "../platform.js";
import { watchAudio } from "../table/feedback.js";
import { exportBackup } from "./backup.js";
import { actions, Dialog, inform } from "./dialog.js";
import { watchEviction } from "./eviction.js";
import { icon } from "./icons.js";
import { openLicences } from "./licences.js";

/** @import { App } from "../app.js" */

const STATUS_TEXT = {
  caching: "Getting ready to play offline…",
  ready: "Ready to play offline",
  "needs-https": "Installing and playing offline need HTTPS. Games are still saved.",
  incomplete: "Not ready to play offline: some files did not arrive, or could not be stored.",
  unavailable: "This browser is not letting the game stay for offline play.",
};
const IOS_STEPS = "In Safari, tap Share, then Add to Home Screen, then Add.";
const MAC_STEPS = "In Safari 17 or later, choose File, then Add to Dock.";
const OWN_STORAGE = "The installed game has storage of its own: bring your records in a backup.";
const OTHER_STEPS = "Open the browser’s menu and choose Install app, or Add to Home screen.";

export class Installation {
  /** @type {(() => void) | null} Switches to a new release, when one is waiting. */
  update = null;
  /** Whether the player has said "Later". The update is then offered only in the menu. */
  putOff = false;
  #app;
  #status = el("p", { "data-testid": "offline-status" }, STATUS_TEXT.caching);
  /** @type {(Event & { prompt?: () => Promise<unknown> }) | null} */
  #browserOffer = null;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      this.#browserOffer = event;
    });
  }

  watch() {
    const firstVisit = !navigator.serviceWorker?.controller;
    watchOffline({
      onStatus: (status) => {
        const news = status === "ready" && document.documentElement.dataset.offline !== status;
        const state = status === "incomplete" ? "unavailable" : status;
        setAttribute(document.documentElement, "data-offline", state);
        setText(this.#status, STATUS_TEXT[status]);
        if (news && firstVisit) this.#app.tell("notice", STATUS_TEXT.ready);
      },
      onUpdate: (apply) => {
        this.update = () => this.#app.whenSettled(() => updateSafely(this.#app, apply));
        this.#app.emit("change", []);
      },
    });
    this.#offerUpdateOnFailure();
    watchEviction(this.#app, () => this.#warnOfEviction());
    watchAudio(this.#app);
  }

  putOffUpdate() {
    this.putOff = true;
    this.#app.emit("change", []);
  }

  /** @param {Dialog} menu */
  footer(menu) {
    const installable = isSecureContext && !isInstalled();
    const show = (/** @type {Event} */ event) => {
      event.preventDefault();
      openLicences();
    };
    const licences = el("a", { href: "licences.txt", click: show }, "Licences");
    return el(
      "div",
      { class: "about" },
      el("div", {}, this.#status, licences),
      this.update && menu.choice("plain", this.update, "Update"),
      installable && menu.choice("plain", () => this.#install(), icon("download"), "Install"),
    );
  }

  #install() {
    const offer = this.#browserOffer;
    this.#browserOffer = null;
    if (offer?.prompt) offer.prompt();
    else if (!isSafari()) inform("Install Spider", OTHER_STEPS);
    else inform("Install Spider", `${isIos() ? IOS_STEPS : MAC_STEPS} ${OWN_STORAGE}`);
  }

  /** A failed start puts the menu out of reach, and a new release may be the cure. */
  #offerUpdateOnFailure() {
    let offered = false;
    this.#app.on("change", () => {
      const update = this.#app.engine.state === "failed" ? this.update : null;
      if (update && !offered) {
        const dialog = new Dialog("update", "A new version is ready");
        dialog.show(
          el("p", {}, "This version could not start. The new one may."),
          actions(dialog.choice("primary", update, "Update")),
        );
      }
      offered = !!update;
    });
  }

  #warnOfEviction() {
    const dialog = new Dialog("eviction", "Keep your records");
    const text =
      "This browser may erase your game and records after seven days without a visit. " +
      "Export a backup, or install the game and import the backup there.";
    dialog.show(
      el("p", {}, text),
      actions(
        isSecureContext && button("plain", () => this.#install(), "Install"),
        button("primary", () => exportBackup(this.#app), "Export"),
      ),
    );
  }
}

/**
 * An update reloads the page, and whatever is not saved goes with it.
 * @param {App} app
 * @param {() => void} apply
 */
function updateSafely(app, apply) {
  if (app.saving) return apply();
  const dialog = new Dialog("update", "Export before updating");
  const wait = () => dialog.choice("plain", () => {}, "Wait");
  const offerUpdate = () => {
    if (dialog.closed.aborted) return;
    dialog.show(
      el("p", {}, "Check that you have the backup file. Then update, and import it."),
      actions(wait(), dialog.choice("plain", apply, "Update")),
    );
  };
  dialog.show(
    el("p", {}, "Your game is not being saved, so updating now would lose it."),
    actions(
      button("primary", () => exportBackup(app, offerUpdate), "Export"),
      wait(),
    ),
  );
}
