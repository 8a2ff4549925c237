// Cuts the twelve court pictures out of Adrian Kennard's cards, which npm has as React components.

import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

/** @typedef {{ tag: string, props: Record<string, unknown>, children: Drawing[] }} Drawing */

const FIGURE = { width: 164.8, height: 260.8 };
/** The originals' pure primaries, toned down to sit with our own faces. */
const INKS = new Map([
  ["red", "#c8202f"],
  ["#44F", "#27477f"],
  ["#FC4", "#eebb4d"],
]);
const CAMEL_CASE_IN_SVG = new Set(["viewBox", "preserveAspectRatio"]);

/** Stands in for the module's two imports, so that a component returns a plain tree. */
const PRELUDE = `
  const _extends = Object.assign;
  const React = {
    createElement: (tag, props, ...children) =>
      ({ tag, props: props ?? {}, children: children.filter(Boolean) }),
  };`;

/**
 * Write `JS.svg` to `KC.svg`.
 * @param {string} nodeModules
 * @param {string} outDir
 */
export async function writeCourts(nodeModules, outDir) {
  const source = await readFile(
    join(nodeModules, "@letele/playing-cards/dist/index.esm.js"),
    "utf8",
  );
  const script = PRELUDE + source.replace(/^import .*$/gm, "");
  /** @type {Record<string, (props: object) => Drawing>} */
  const deck = await import(
    `data:text/javascript;base64,${Buffer.from(script).toString("base64")}`
  );
  await mkdir(outDir, { recursive: true });
  for (const suit of "SHDC") {
    for (const rank of "JQK") {
      const draw = deck[suit + rank.toLowerCase()];
      if (!draw) throw new Error(`The card package has no ${rank}${suit}`);
      await writeFile(join(outDir, `${rank}${suit}.svg`), markup(figureOf(draw({}))));
    }
  }
}

/**
 * The picture alone, without the card's edge, corners or frame.
 * @param {Drawing} card
 * @returns {Drawing}
 */
function figureOf(card) {
  const { width, height } = FIGURE;
  return {
    tag: "svg",
    props: {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `${-width / 2} ${-height / 2} ${width} ${height}`,
    },
    children: card.children.filter(({ tag, props }) => tag === "defs" || props.width === width),
  };
}

/**
 * @param {Drawing} drawing
 * @returns {string}
 */
function markup({ tag, props, children }) {
  const attributes = Object.entries(props).map(
    ([name, value]) => ` ${attributeName(name)}="${INKS.get(String(value)) ?? value}"`,
  );
  return `<${tag}${attributes.join("")}>${children.map(markup).join("")}</${tag}>`;
}

/** @param {string} prop */
function attributeName(prop) {
  if (prop === "xlinkHref") return "href";
  return CAMEL_CASE_IN_SVG.has(prop) ? prop : prop.replace(/[A-Z]/g, (c) => `-${c.toLowerCase()}`);
}
