// Usage: node catalogs.mjs LOCALES
// Prints, as JSON, the catalog of each LOCALES/*.po and the source files that use each key.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";

const [folder] = process.argv.slice(2);

/** Between them these reach every category that a whole number can have, in any language. */
const COUNTS = [...Array.from({ length: 200 }, (_, index) => index + 1), 0, 1_000_000];

/** @param {string} name */
function read(name) {
  const { headers, translations } = po.parse(readFileSync(join(folder, name), "utf8"));
  return { headers, entries: Object.values(translations[""] ?? {}).filter(({ msgid }) => msgid) };
}

/**
 * PO files number their plural forms by a formula, and the browser names them by CLDR category.
 * @param {string} language
 * @param {string} header
 * @returns {[string, number][]} Each category, and its index. Fractions take the last form.
 */
function pluralIndexes(language, header = "plural=n != 1") {
  const formula = /plural=([n\d\s%=!<>&|?:()]+);?\s*$/.exec(header)?.[1];
  if (!formula) throw new Error(`Cannot read the Plural-Forms “${header}”`);
  const indexOf = new Function("n", `return Number(${formula})`);
  const rules = new Intl.PluralRules(language);
  const categories = rules.resolvedOptions().pluralCategories.sort();
  return categories.map((category) => {
    const count = COUNTS.find((count) => rules.select(count) === category);
    return [category, count === undefined ? -1 : indexOf(count)];
  });
}

/**
 * An entry that is fuzzy or unfinished is left out, so that the page shows its English.
 * @param {string} name
 * @param {string} language
 */
function catalog(name, language) {
  const { headers, entries } = read(name);
  const indexes = pluralIndexes(language, headers?.["Plural-Forms"]);
  const forms = (/** @type {string[]} */ texts) =>
    Object.fromEntries(indexes.map(([category, index]) => [category, texts.at(index)]));
  return Object.fromEntries(
    entries
      .filter(({ msgstr, comments }) => msgstr.every(Boolean) && !comments?.flag?.includes("fuzzy"))
      .map(({ msgid, msgid_plural, msgstr }) => [msgid, msgid_plural ? forms(msgstr) : msgstr[0]]),
  );
}

/** @type {Record<string, object>} */
const catalogs = {};
for (const name of readdirSync(folder).sort()) {
  if (!name.endsWith(".po")) continue;
  const language = basename(name, ".po").replaceAll("_", "-");
  try {
    catalogs[language] = catalog(name, language);
  } catch (error) {
    console.error(`${name}: ${error}`);
    process.exit(1);
  }
}
const sources = Object.fromEntries(
  read("spider.pot").entries.map((entry) => [entry.msgid, entry.comments?.reference?.split(/\s+/)]),
);
console.log(JSON.stringify({ catalogs, sources }));
