// A lesson, a puzzle, Try again or Practise: its goal over the table, and what it has to say under it.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find } from "../../browser/dom.js";
import { _ } from "../../language/i18n.js";
import { engineButtons } from "../controls.js";
import { rewindingNewWords } from "../scrolling.js";
import { sentence } from "../sentence.js";

/** @import { App } from "../../app.js" */
/** @import { Panel } from "../strip.js" */

/** @type {Panel<"exercise">} */
export const exercise = {
  draw(app, { state, text, buttons }) {
    const lead =
      state === "passed" ? _("Well done!") : state === "failed" ? _("Not this way.") : "";
    return html`<p class="scrolls" tabindex="0" data-state=${state} aria-live="polite"><b>${lead}</b> ${sentence(text)}</p>
      <div class="chips">${keyed(JSON.stringify(buttons), engineButtons(app, buttons, "strip"))}</div>`;
  },
};

/** @param {App} app A goal takes the place of the score. */
export function drawGoal({ modes }) {
  const { heading, goal } = modes.find((mode) => mode.kind === "exercise") ?? {};
  const words =
    goal && html`<small>${sentence(heading ?? "")}</small> <strong>${sentence(goal)}</strong>`;
  const place = find("#goal");
  document.documentElement.toggleAttribute("data-goal", !!goal);
  rewindingNewWords(place, () => render(words, place));
}
