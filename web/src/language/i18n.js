// Renders sentences in the player's language. The English is the key; see docs/contributing.md.

import { N_ } from "./text.js";

/** @import { ChipValue, RankValue, Value, Sentence } from "../bridge/messages" */
/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Catalog */
/** @typedef {string | ChipValue | RankValue} Part */

/** @type {Record<string, Value>} Of the suits, and of the ranks that are not their own digit. */
const NAMES = {
  S: N_("spades"),
  H: N_("hearts"),
  D: N_("diamonds"),
  C: N_("clubs"),
  A: N_("Ace"),
  T: "10",
  J: N_("Jack"),
  Q: N_("Queen"),
  K: N_("King"),
};

/** @type {Record<string, string>} */
const COMMAS = { ar: "، ", ja: "、", zh: "、" };

/** For `Intl`. Digits stay those of the cards, and the calendar that of the daily deals. */
export let locale = "en";
/** @type {Catalog} */
let catalog = {};

/**
 * @param {Catalog} translations
 * @param {string} tag
 */
export function setCatalog(translations, tag) {
  catalog = translations;
  locale = `${tag}-u-ca-gregory-nu-latn`;
}

/**
 * @param {string} key
 * @param {Record<string, Value>} [values]
 */
export function _(key, values) {
  return plain({ key, values });
}

/**
 * @param {string} key
 * @param {string} plural
 * @param {number} count Chooses the form, and fills `{count}`.
 * @param {Record<string, Value>} [values]
 */
export function ngettext(key, plural, count, values) {
  return plain({ key, plural, values: { count, ...values } });
}

/**
 * A sentence with its cards named in words, for a label or a screen reader.
 * @param {Value} value
 * @returns {string}
 */
export function plain(value) {
  return partsOf(value)
    .map((part) => (typeof part === "string" ? part : nameOf(part)))
    .join("");
}

/**
 * A sentence as its runs of text and its cards.
 * @param {Value} value
 * @returns {Part[]}
 */
export function partsOf(value) {
  if (typeof value === "string") return [value];
  if (typeof value === "number") return [formatNumber(value)];
  if (Array.isArray(value)) return listed(value);
  if ("percent" in value) return [formatNumber(value.percent / 100, { style: "percent" })];
  if ("day" in value) return [shortDay(value.day)];
  if (!("key" in value)) return [value];
  if (!value.values) return [template(value)];
  // Every second piece is a placeholder's name.
  const pieces = template(value).split(/\{(\w+)\}/);
  return pieces
    .flatMap((piece, at) => (at % 2 ? partsOf(value.values?.[piece] ?? "") : piece))
    .filter((part) => part !== "");
}

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(number, options) {
  // Nearly all are small, and making a formatter would slow the first table.
  const simple = !options && Number.isInteger(number) && number >= 0 && number < 1000;
  return simple ? String(number) : number.toLocaleString(locale, options);
}

/**
 * @param {string} day As 2027-01-31.
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDay(day, options) {
  return new Date(`${day}T12:00`).toLocaleDateString(locale, options);
}

/** @param {string} day It gets its year if that is not this one. */
function shortDay(day) {
  const year = day.startsWith(`${new Date().getFullYear()}-`) ? undefined : "numeric";
  return formatDay(day, { day: "numeric", month: "short", year });
}

/** @param {ChipValue | RankValue} cards */
export function nameOf(cards) {
  if ("rank" in cards) return rankName(cards.rank);
  const [high, low] = [cards.first, cards.last].map((face) => rankName(face.charAt(0)));
  const suit = suitName(cards.first.charAt(1));
  if (cards.first === cards.last) return _("{rank} of {suit}", { rank: high, suit });
  if (cards.first[1] !== cards.last[1]) return _("{high} to {low}", { high, low });
  return _("{high} to {low} of {suit}", { high, low, suit });
}

/** @param {string} suit */
export function suitName(suit) {
  return plain(NAMES[suit] ?? suit);
}

/** @param {string} rank */
function rankName(rank) {
  return plain(NAMES[rank] ?? rank);
}

/** @param {Sentence} words */
function template({ key, plural, values }) {
  const entry = catalog[key];
  const count = Number(values?.count);
  if (typeof entry === "string") return entry;
  if (entry) return entry[new Intl.PluralRules(locale).select(count)] ?? entry.other ?? key;
  return plural && count !== 1 ? plural : key;
}

/**
 * `Intl.ListFormat` takes longer to start than the first table takes to draw.
 * @param {Value[]} items
 */
function listed(items) {
  const comma = COMMAS[locale.slice(0, 2)] ?? ", ";
  return items.flatMap((item) => [comma, ...partsOf(item)]).slice(1);
}
