// The timeline of a game under review.

import { html } from "lit-html";
import { _, plain } from "../../i18n.js";
import { button } from "../controls.js";
import { iconButton } from "../icons.js";
import { sentence } from "../sentence.js";

/** @import { App } from "../../app.js" */
/** @import { ReviewAid } from "../../bridge/messages" */

/**
 * @param {App} app
 * @param {ReviewAid} review
 */
export function reviewPanel(app, { text, summary, step, steps, lastWin, canPractise }) {
  const seek = (/** @type {number} */ step) => app.send({ type: "seek", step });
  const drag = (/** @type {{ target: HTMLInputElement }} */ { target }) =>
    seek(target.valueAsNumber);
  const winnable = app.game?.status === "won" ? 1 : (lastWin ?? 0) / (steps || 1);
  return html`<p><strong>${sentence(text)}</strong> <span>${sentence(summary)}</span></p>
    <div class="scrubber">
      ${iconButton("previous", _("Previous move"), () => seek(step - 1))}
      <div class="timeline" .style=${`--winnable: ${winnable}`}>
        <input type="range" min="0" max=${steps} .value=${String(step)} aria-label=${_("Move")}
          aria-valuetext=${plain(text)} @input=${drag}>
        <span class="last-win" ?hidden=${lastWin === null}></span>
      </div>
      ${iconButton("next", _("Next move"), () => seek(step + 1))}
    </div>
    ${canPractise ? button("chip", () => app.send({ type: "practise", step }), _("Practise from here")) : ""}
    ${button("chip", () => app.dismiss(), _("Done"))}`;
}
