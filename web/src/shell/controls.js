// Small pieces that several dialogs share.

import { el } from "../dom.js";

/**
 * A row of radio buttons that looks like one control.
 * @template {string | number} Value
 * @param {string} label
 * @param {[Value, string][]} options Each a value and its name.
 * @param {Value} chosen
 * @param {(value: Value) => unknown} choose
 */
export function segments(label, options, chosen, choose) {
  const radios = options.map(([value, name]) =>
    el(
      "label",
      { "data-value": value },
      el("input", {
        type: "radio",
        name: label,
        checked: value === chosen,
        change: () => choose(value),
      }),
      el("span", {}, name),
    ),
  );
  return el("div", { class: "segments", role: "radiogroup", "aria-label": label }, ...radios);
}

/**
 * A grid of figures, each under its name. A figure that does not exist yet shows as a dash.
 * @param {[string, string | number | null][]} entries
 */
export function figures(entries) {
  const cells = entries.map(([name, value]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, String(value ?? "–"))),
  );
  return el("dl", { class: "figures" }, ...cells);
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
