// The timeline of a game under review.

import { button, el, setAttribute, setText } from "../../dom.js";
import { iconButton } from "../icons.js";

/** @import { App } from "../../app.js" */
/** @import { Panel } from "../strip.js" */

/**
 * @param {App} app
 * @returns {Panel}
 */
export function reviewPanel(app) {
  const text = el("strong");
  const summary = el("span");
  const marker = el("span", { class: "last-win" });
  const slider = el("input", { type: "range", min: 0, "aria-label": "Move" });
  const timeline = el("div", { class: "timeline" }, slider, marker);
  const practise = () => app.send({ type: "practise", step: slider.valueAsNumber });
  const practiseButton = button("chip", practise, "Practise from here");

  // A dragged slider fires faster than the engine answers; only its latest value is worth asking.
  let seeking = false;
  const seek = async () => {
    if (seeking) return;
    seeking = true;
    const step = slider.valueAsNumber;
    await app.send({ type: "seek", step });
    seeking = false;
    if (slider.isConnected && slider.valueAsNumber !== step) seek();
  };
  /** @param {number} steps */
  const nudge = (steps) => {
    slider.valueAsNumber += steps;
    seek();
  };
  slider.addEventListener("input", seek);
  queueMicrotask(() => slider.focus());

  const update = () => {
    const { aid } = app;
    if (aid?.kind !== "review") return;
    setText(text, aid.text);
    setText(summary, aid.summary);
    setAttribute(slider, "max", aid.steps);
    setAttribute(slider, "aria-valuetext", aid.text);
    if (!seeking) slider.valueAsNumber = aid.step;
    marker.hidden = aid.lastWin === null;
    timeline.classList.toggle("won", app.table?.status === "won");
    timeline.style.setProperty("--winnable", String((aid.lastWin ?? 0) / (aid.steps || 1)));
    practiseButton.disabled = !aid.canPractise;
  };

  return {
    children: [
      el("p", {}, text, " ", summary),
      el(
        "div",
        { class: "scrubber" },
        iconButton("previous", "Previous move", () => nudge(-1)),
        timeline,
        iconButton("next", "Next move", () => nudge(1)),
      ),
      practiseButton,
      button("chip", () => app.send({ type: "dismiss" }), "Done"),
    ],
    update,
  };
}
