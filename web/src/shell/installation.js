// What the player is told about playing offline, installing and updating.

import { el, setAttribute, setText } from "../dom.js";
import { watchOffline } from "../offline/offline.js";
import { inform } from "./dialog.js";
import { icon } from "./icons.js";

/** @import { App } from "../app.js" */
/** @import { Dialog } from "./dialog.js" */

const STATUS_TEXT = {
  caching: "Getting ready to play offline…",
  ready: "Ready to play offline",
  "needs-https": "Installing and playing offline need HTTPS. Games are still saved.",
  unavailable: "This browser is not letting the game stay for offline play.",
};
const IOS_STEPS = "In Safari, tap Share, then Add to Home Screen, then Add.";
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
        setAttribute(document.documentElement, "data-offline", status);
        setText(this.#status, STATUS_TEXT[status]);
        if (news && firstVisit) this.#app.tell("notice", STATUS_TEXT.ready);
      },
      onUpdate: (apply) => {
        this.update = apply;
        this.#app.emit("change", []);
      },
    });
  }

  putOffUpdate() {
    this.putOff = true;
    this.#app.emit("change", []);
  }

  /** @param {Dialog} menu */
  footer(menu) {
    const installable = isSecureContext && !matchMedia("(display-mode: standalone)").matches;
    const licences = el(
      "a",
      { href: "licences.txt", target: "_blank", rel: "noopener" },
      "Licences",
    );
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
    // An iPad says that it is a Mac, but no Mac has a touch screen.
    const onIos = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
    if (offer?.prompt) offer.prompt();
    else inform("Install Spider", onIos ? IOS_STEPS : OTHER_STEPS);
  }
}
