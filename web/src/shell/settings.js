// The Settings dialog.

import { el } from "../dom.js";
import { backupButtons } from "./backup.js";
import { segments } from "./controls.js";
import { actions, Dialog } from "./dialog.js";

/** @import { App } from "../app.js" */
/** @import { Settings } from "../bridge/messages" */

/** @type {[keyof Settings, string, string[]][]} */
const CHOICES = [
  ["theme", "Theme", ["System", "Light", "Dark"]],
  ["felt", "Felt", ["Green", "Blue", "Plum", "Slate"]],
  ["back", "Card back", ["Blue", "Red", "Black"]],
];

/** @type {[keyof Settings, string, string?][]} */
const SWITCHES = [
  ["oneTap", "One-tap moves"],
  ["carryStacks", "Carry mixed stacks", "By way of spare places, a point a move"],
  ["fourColours", "Four-colour suits"],
  ["twoDecks", "Two full decks", "Printed suits on Easy and Medium"],
  ["leftHanded", "Left-handed"],
  ["showTime", "Show time"],
  ["sound", "Sound"],
  ["haptics", "Haptics"],
];

/** @type {[keyof Settings, string][]} */
const HOUSE_RULES = [
  ["undoPastRuns", "Undo past runs"],
  ["dealOntoEmpty", "Deal onto empty columns"],
];

/** @param {App} app */
export function openSettings(app) {
  const { settings } = app;
  if (!settings) return;
  /**
   * @param {keyof Settings} name
   * @param {string | boolean} value
   */
  const change = (name, value) => app.send({ type: "changeSettings", changes: { [name]: value } });

  /** @param {(typeof CHOICES)[number]} choice */
  const choiceRow = ([name, label, values]) => {
    /** @type {[string, string][]} */
    const options = values.map((value) => [value.toLowerCase(), value]);
    const control = segments(label, options, String(settings[name]), (value) =>
      change(name, value),
    );
    return el("div", { class: `setting setting-${name}` }, el("span", {}, label), control);
  };

  /** @param {(typeof SWITCHES)[number]} row */
  const switchRow = ([name, label, detail]) => {
    const box = el("input", { type: "checkbox", role: "switch", checked: !!settings[name] });
    box.addEventListener("change", () => change(name, box.checked));
    const text = el("span", { class: "name" }, label, " ", detail && el("small", {}, detail));
    return el("label", { class: "setting" }, text, box);
  };

  new Dialog("settings", "Settings").show(
    el("div", { class: "settings" }, ...CHOICES.map(choiceRow), ...SWITCHES.map(switchRow)),
    el("h3", {}, "House rules ", el("small", {}, "from the next game, which counts as assisted")),
    el("div", { class: "settings" }, ...HOUSE_RULES.map(switchRow)),
    actions(...backupButtons(app)),
  );
}
