// Native dialogs, built when opened and thrown away when closed.

import { button, el } from "../dom.js";
import { iconButton } from "./icons.js";

/** @import { Question } from "../bridge/messages" */
/** @import { Child } from "../dom.js" */

/** @type {Map<string, Dialog>} */
const open = new Map();

export class Dialog {
  #element;
  #body = el("div", { class: "dialog-body" });
  #lifetime = new AbortController();
  /** Aborts when the dialog closes, for whatever reason. */
  closed = this.#lifetime.signal;
  heading;

  /**
   * @param {string} name Only one dialog of a name is open at a time.
   * @param {string} title
   */
  constructor(name, title) {
    open.get(name)?.close();
    open.set(name, this);
    this.closed.addEventListener("abort", () => open.delete(name));
    this.heading = el("h2", { id: `${name}-title` }, title);
    const closeButton = iconButton("close", "Close", () => this.close());
    this.#element = el(
      "dialog",
      { class: `dialog-${name}`, "aria-labelledby": this.heading.id, close: () => this.close() },
      el("div", { class: "dialog-head" }, this.heading, closeButton),
      this.#body,
    );
    this.#closeOnBackdrop();
  }

  /** @param {Child[]} children What the dialog holds, in place of what it held. */
  show(...children) {
    this.#body.replaceChildren(...children.flatMap((child) => child || []));
    if (!this.#element.open) {
      document.body.append(this.#element);
      this.#element.showModal();
    }
    // Text that scrolls has to be reachable by keys even if it holds no control.
    this.#body.tabIndex = this.#body.querySelector("button, input") ? -1 : 0;
    const first = this.#body.querySelector("[autofocus]");
    if (first instanceof HTMLElement) first.focus({ preventScroll: true });
    else if (!this.#body.contains(document.activeElement)) this.#body.focus();
    return this;
  }

  close() {
    this.#element.close();
    this.#element.remove();
    this.#lifetime.abort();
  }

  /**
   * A button that closes the dialog and then acts.
   * @param {string} className
   * @param {() => unknown} action
   * @param {Child[]} children
   */
  choice(className, action, ...children) {
    const choose = () => {
      this.close();
      action();
    };
    const element = button(className, choose, ...children);
    element.autofocus = className === "primary";
    return element;
  }

  #closeOnBackdrop() {
    let pressedOutside = false;
    this.#element.addEventListener("pointerdown", ({ target }) => {
      pressedOutside = target === this.#element;
    });
    this.#element.addEventListener("click", ({ target }) => {
      if (pressedOutside && target === this.#element) this.close();
    });
  }
}

/** @param {string} name */
export function isOpen(name) {
  return open.has(name);
}

/**
 * Act once the dialog of this name has closed: at once, if it is not open.
 * @param {string} name
 * @param {() => unknown} action
 */
export function whenClosed(name, action) {
  const dialog = open.get(name);
  if (dialog) dialog.closed.addEventListener("abort", action);
  else action();
}

/** @param {string[]} names */
export function closeDialogs(...names) {
  for (const name of names) open.get(name)?.close();
}

/** @param {Child[]} buttons */
export function actions(...buttons) {
  return el("div", { class: "actions" }, ...buttons);
}

/**
 * @param {Question} question
 * @returns {Promise<boolean>}
 */
export function confirm({ title, text, yes }) {
  return new Promise((answer) => {
    const dialog = new Dialog("question", title);
    const agree = () => {
      answer(true);
      dialog.close();
    };
    dialog.closed.addEventListener("abort", () => answer(false));
    dialog.show(
      el("p", {}, text),
      actions(
        dialog.choice("plain", () => {}, "Cancel"),
        button("primary", agree, yes),
      ),
    );
  });
}

/**
 * @param {string} title
 * @param {string} text
 */
export function inform(title, text) {
  const dialog = new Dialog("notice", title);
  return dialog.show(el("p", {}, text), actions(dialog.choice("primary", () => {}, "OK")));
}
