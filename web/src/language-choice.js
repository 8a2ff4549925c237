// Which language to speak. The script in the page's head asks too, before the save can be opened.

import { localStorageKey } from "./stored.js";

/** A copy of the setting. */
const KEY = localStorageKey("language");

export function recallLanguage() {
  try {
    return localStorage.getItem(KEY) ?? "system";
  } catch {
    return "system";
  }
}

/** @param {string} choice */
export function rememberLanguage(choice) {
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    // The setting itself is in the save.
  }
}

/**
 * The chosen language, or else the first of the browser's that the game speaks.
 * @param {string} choice
 * @param {string[]} translations The tag of each.
 */
export function matchLanguage(choice, translations) {
  const base = (/** @type {string} */ tag) => tag.split("-")[0];
  const spoken = (/** @type {string} */ asked) =>
    ["en", ...translations].find((tag) => base(tag) === base(asked));
  return [choice, ...(navigator.languages ?? [])].map(spoken).find(Boolean) ?? "en";
}
