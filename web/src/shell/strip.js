// The strip under the table, for hints, offers and prompts. It has room of its own, so that
// nothing in it can take a tap that was meant for a card.

import { button, el, find, setAttribute } from "../dom.js";
import { deadEnd } from "./endings.js";
import { openNewGame } from "./new-game.js";
import { guidePanel } from "./panels/guide.js";
import { reviewPanel } from "./panels/review.js";
import { Progress } from "./progress.js";

/** @import { App } from "../app.js" */
/** @import { Advice } from "../bridge/messages" */
/** @import { Installation } from "./installation.js" */

/**
 * @typedef {{ children: Node[], update?: () => void }} Panel
 * @typedef {object} Content
 * @property {string} kind
 * @property {string} [detail] The panel is rebuilt when this or the kind changes.
 * @property {(removed: AbortSignal) => Panel} build
 */

/**
 * @param {App} app
 * @param {Installation} installation
 */
export function watchStrip(app, installation) {
  const strip = find("#strip");
  let shown = { key: "", update: () => {}, lifetime: new AbortController() };
  app.on("change", () => {
    const { kind, detail, build } = aidContent(app) ?? standingContent(app, installation);
    const key = `${kind} ${detail}`;
    if (key !== shown.key) {
      shown.lifetime.abort();
      const lifetime = new AbortController();
      const { children, update = () => {} } = build(lifetime.signal);
      setAttribute(strip, "data-kind", kind);
      strip.replaceChildren(...children);
      shown = { key, update, lifetime };
    }
    shown.update();
  });
}

/**
 * @param {App} app
 * @returns {Content | null}
 */
function aidContent(app) {
  const { aid } = app;
  if (aid?.kind === "review") return { kind: "review", build: () => reviewPanel(app) };
  if (aid?.kind === "guide") return { kind: "guide", build: (removed) => guidePanel(app, removed) };
  if (aid?.kind !== "hint") return null;
  return aid.advice ? hint(app, aid.advice) : line("thinking", "Thinking…");
}

/**
 * What shows when the player has asked for nothing, the most pressing first.
 * @param {App} app
 * @param {Installation} installation
 * @returns {Content}
 */
function standingContent(app, installation) {
  const { table, engine, findings } = app;
  /** @type {Choice} */
  const newGame = ["New Game", () => openNewGame(app)];
  if (engine.state === "failed") {
    return line("offer", "The game could not start", ["Try again", () => app.startEngine()]);
  }
  if (engine.state === "loading" && (!table || app.acting)) return loading(app);
  if (findings.canFinish) {
    return line("offer", "Every card is in view", [
      "Finish",
      () => app.perform({ type: "finish" }),
    ]);
  }
  if (installation.update && !installation.putOff) {
    const later = () => installation.putOffUpdate();
    return line(
      "offer",
      "A new version is ready",
      ["Later", later],
      ["Update", installation.update],
    );
  }
  if (!table) return line("offer", "", newGame);
  const [waiting] = app.view?.waiting ?? [];
  if (waiting) {
    const resume = () => app.send({ type: "resume", slot: waiting.slot });
    return line("offer", table.title, [`Back to ${waiting.title}`, resume]);
  }
  if (table.status === "won") return line("offer", table.title, newGame);
  const ending = deadEnd(app);
  if (ending) return line("offer", `${ending.title}`, newGame);
  if (!table.prompt) return line("title", table.title + (table.assisted ? " · Assisted" : ""));
  if (!table.prompt.offersOneTap) return line("prompt", table.prompt.text);
  /** @param {boolean} oneTap */
  const answer = (oneTap) => () =>
    app.send({ type: "changeSettings", changes: { oneTap, prompts: false } });
  return line("offer", table.prompt.text, ["No", answer(false)], ["Yes", answer(true)]);
}

/** @typedef {[label: string, action: () => unknown]} Choice */

/**
 * @param {string} kind
 * @param {string} text
 * @param {Choice[]} choices
 * @returns {Content}
 */
function line(kind, text, ...choices) {
  const build = () => ({
    children: [
      el("p", {}, text),
      ...choices.map(([label, action]) => button("chip", action, label)),
    ],
  });
  return { kind, detail: `${text} ${choices.length}`, build };
}

/**
 * @param {App} app
 * @param {Advice} advice
 * @returns {Content}
 */
function hint(app, { text, spoken, length }) {
  /** @type {Choice} */
  const playOut = ["Play it", () => app.perform({ type: "playHint" })];
  const { build } = length ? line("hint", text, playOut) : line("hint", text);
  const announceAndBuild = (/** @type {AbortSignal} */ removed) => {
    app.tell("result", `Hint: ${spoken}`);
    return build(removed);
  };
  return { kind: "hint", detail: spoken, build: announceAndBuild };
}

/**
 * @param {App} app
 * @returns {Content}
 */
function loading(app) {
  const build = () => {
    const progress = new Progress();
    return { children: [progress.element], update: () => progress.showEngine(app.engine) };
  };
  return { kind: "loading", build };
}
