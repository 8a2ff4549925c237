// The strip under the table, for hints, offers and prompts. It has room of its own, so that
// nothing in it can take a tap that was meant for a card.

import { html, render } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { find, setAttribute } from "../browser/dom.js";
import { update } from "../commands/install.js";
import { _ } from "../language/i18n.js";
import { button, engineButtons } from "./controls.js";
import { advice } from "./panels/advice.js";
import { drawGoal, exercise } from "./panels/exercise.js";
import { namingKeys, namingPanel } from "./panels/naming.js";
import { playback } from "./panels/playback.js";
import { review } from "./panels/review.js";
import { timeline } from "./panels/timeline.js";
import { engineProgress } from "./progress.js";
import { rewindingNewWords } from "./scrolling.js";
import { sentence } from "./sentence.js";

/** @import { App } from "../app.js" */
/** @import { ModeView } from "../bridge/messages" */
/** @import { Layer } from "../control/layers.js" */
/** @typedef {[kind: string, content: unknown]} Content */

/**
 * How one kind of the engine's modes shows in the strip. Back needs nothing from it.
 * @template {string} Kind
 * @typedef {object} Panel
 * @property {(app: App, mode: ModeView & { kind: Kind }) => unknown} draw Null while it thinks.
 * @property {(app: App, key: string) => unknown} [onKey] Truthy if it took the key.
 * @property {(app: App) => void} [watch] Called once, to listen for changes.
 */

/** @type {Record<string, Panel<any> | undefined>} By the kind of mode. */
const PANELS = { hint: advice, guide: advice, exercise, playback, review, timeline };

/** @param {App} app */
export function watchPanels(app) {
  for (const panel of new Set(Object.values(PANELS))) panel?.watch?.(app);
}

/**
 * @param {App} app
 * @returns {Layer}
 */
export function stripLayer(app) {
  const mode = app.modes.at(-1);
  return {
    back: mode && (() => app.dispatch({ type: "back", mode: mode.id })),
    focused: !!document.activeElement?.closest("#strip .keypad"),
    // In a typed table, the reply on its way may ask for a card.
    defer: app.acting && app.game?.typed ? (retry) => app.whenSettled(retry) : undefined,
    onKey: (key) => namingKeys(app, key) || (mode && PANELS[mode.kind]?.onKey?.(app, key)),
  };
}

/** @param {App} app */
export function drawStrip(app) {
  const strip = find("#strip");
  const [kind, content] = modeContent(app) ?? standingContent(app);
  drawGoal(app);
  setAttribute(strip, "data-kind", kind);
  setAttribute(strip, "data-tip", kind === "title" ? _("Hold a tight column to fan it out") : null);
  const hadFocus = strip.contains(document.activeElement);
  // A button with a new job is a new element, which a double tap cannot reach.
  rewindingNewWords(strip, () => render(keyed(kind, content), strip));
  const buttons = strip.querySelectorAll(".chip").length;
  setAttribute(strip, "data-buttons", buttons);
  // In large type a tip scrolls, and has no button by which keys could reach it.
  setAttribute(strip, "tabindex", kind === "offer" && !buttons ? 0 : -1);
  strip.toggleAttribute("data-minor", !!strip.querySelector(".minor"));
  // Otherwise a screen reader would start again from the top of the page.
  if (hadFocus && !strip.contains(document.activeElement)) strip.focus({ preventScroll: true });
}

/**
 * @param {App} app
 * @returns {Content | null}
 */
function modeContent(app) {
  const naming = namingPanel(app);
  if (naming) return ["naming", naming];
  const [mode] = app.modes;
  const panel = mode && PANELS[mode.kind];
  if (!panel) return null;
  const content = panel.draw(app, mode);
  return content ? [mode.kind, content] : ["thinking", line(_("Thinking…"))];
}

/**
 * The engine's offer, unless there is news that only the page has.
 * @param {App} app
 * @returns {Content}
 */
function standingContent(app) {
  const { game, engine, installation } = app;
  const offer = game?.offer;
  if (engine.state === "failed") {
    return [
      "failed",
      line(
        _("The game could not start"),
        button("chip", () => app.startEngine(), _("Try again")),
      ),
    ];
  }
  if (engine.state === "loading" && (!game || app.acting))
    return ["loading", engineProgress(engine)];
  if (installation.applyUpdate && !installation.putOff && offer?.kind !== "urgent") {
    const later = button("chip", () => installation.putOffUpdate(), _("Later"));
    return [
      "update",
      line(
        _("A new version is ready"),
        later,
        button("chip", () => update(app), _("Update")),
      ),
    ];
  }
  if (!offer)
    return ["no-game", button("chip", () => app.navigation.open("newGame"), _("New Game"))];
  const buttons = engineButtons(app, offer.buttons, "strip");
  return [offer.kind, keyed(JSON.stringify(offer.buttons), line(sentence(offer.text), buttons))];
}

/**
 * @param {unknown} text
 * @param {unknown[]} buttons
 */
function line(text, ...buttons) {
  return html`<p>${text}</p>${buttons}`;
}
