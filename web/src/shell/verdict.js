// The "Can I still win?" dialog.

import { button, el, setText } from "../dom.js";
import { actions, Dialog, isOpen } from "./dialog.js";
import { showWinningLine } from "./panels/guide.js";
import { Progress } from "./progress.js";

/** @import { App } from "../app.js" */
/** @import { VerdictAid } from "../bridge/messages" */

/** @param {App} app */
export function watchVerdicts(app) {
  app.on("change", () => {
    if (app.aid?.kind === "verdict" && !isOpen("verdict")) open(app, app.aid.title);
  });
}

/**
 * @param {App} app
 * @param {string} title
 */
function open(app, title) {
  const dialog = new Dialog("verdict", title);
  const progress = new Progress();
  let shown = "";
  const update = () => {
    const { aid } = app;
    if (aid?.kind !== "verdict") return dialog.close();
    progress.show(aid.text, aid.percent);
    const key = JSON.stringify({ ...aid, percent: null });
    if (key === shown) return;
    shown = key;
    setText(dialog.heading, aid.title);
    const text =
      aid.outcome === "searching" ? progress.element : el("p", { role: "alert" }, aid.text);
    dialog.show(text, actions(...choices(app, aid, dialog)));
  };
  update();
  app.on("change", update, dialog.closed);
  dialog.closed.addEventListener("abort", () => {
    if (app.aid?.kind !== "verdict") return;
    app.findings = { ...app.findings, aid: null };
    app.send({ type: "dismiss" });
  });
}

/**
 * Most of these leave the dialog to close by itself, when the engine drops the verdict.
 * @param {App} app
 * @param {VerdictAid} verdict
 * @param {Dialog} dialog
 */
function choices(app, { outcome, canLookLonger, wayBack }, dialog) {
  if (outcome === "searching") return [dialog.choice("plain", () => {}, "Cancel")];
  if (outcome === "winnable") {
    return [
      button("plain", () => showWinningLine(app, { watch: false }), "Next step"),
      button("plain", () => showWinningLine(app, { watch: true }), "Watch the win"),
      dialog.choice("primary", () => {}, "Play on"),
    ];
  }
  return [
    canLookLonger && button("plain", () => app.send({ type: "lookLonger" }), "Look longer"),
    dialog.choice("plain", () => {}, "Play on"),
    wayBack && button("primary", () => app.perform({ type: "goBack" }), wayBack),
  ];
}
