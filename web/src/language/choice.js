// Which language to speak. The script in the page's head asks too, before the save can be opened.

import { localStorageKey, recall, remember } from "../browser/stored.js";

/** A copy of the setting. */
const KEY = localStorageKey("language");

export function recallLanguage() {
  return recall(KEY) ?? "system";
}

/** @param {string} choice */
export function rememberLanguage(choice) {
  remember(KEY, choice);
}

/** Each as language, script and region. `Intl` throws at the rest of a tag like "en-US@posix". */
export function browserLanguages() {
  const sound = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?\b/i;
  return (navigator.languages ?? []).map((tag) => sound.exec(tag.replace(/_/g, "-"))?.[0] ?? "");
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
  return [choice, ...browserLanguages()].map(spoken).find(Boolean) ?? "en";
}
