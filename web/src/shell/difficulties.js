// The three difficulties, as the dialogs present them.

import { segments } from "./controls.js";

export const DEFAULT_SUITS = 2;
export const DIFFICULTIES = [
  { suits: 1, name: "Easy", detail: "1 Suit", pips: "S" },
  { suits: 2, name: "Medium", detail: "2 Suits", pips: "SH" },
  { suits: 4, name: "Hard", detail: "4 Suits", pips: "SHCD" },
];

/**
 * @param {number} chosen
 * @param {(suits: number) => unknown} choose
 */
export function difficultyTabs(chosen, choose) {
  /** @type {[number, string][]} */
  const options = DIFFICULTIES.map(({ suits, name }) => [suits, name]);
  return segments("Difficulty shown", options, chosen, choose);
}
