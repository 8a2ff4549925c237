// Puts the engine's question to the player, for as long as the engine is asking it.

import { button, el } from "../dom.js";
import { actions, Dialog } from "./dialog.js";

/** @import { App } from "../app.js" */
/** @import { Question } from "../bridge/messages" */

/** @param {App} app */
export function watchQuestions(app) {
  /** @type {{ id: number, dialog: Dialog } | null} */
  let shown = null;
  app.on("change", () => {
    const { question } = app.findings;
    if (question?.id === shown?.id) return;
    shown?.dialog.close();
    shown = question && { id: question.id, dialog: ask(app, question) };
  });
}

/**
 * @param {App} app
 * @param {Question} question
 */
function ask(app, { id, title, text, choices }) {
  const dialog = new Dialog("question", title);
  let choice = 0;
  dialog.closed.addEventListener("abort", () => {
    if (app.findings.question?.id === id) app.send({ type: "answer", question: id, choice });
  });
  const buttons = choices.map((label, index) => {
    const choose = () => {
      choice = index;
      dialog.close();
    };
    const element = button(index === choices.length - 1 ? "primary" : "plain", choose, label);
    element.autofocus = index === choices.length - 1;
    return element;
  });
  return dialog.show(el("p", {}, text), actions(...buttons));
}
