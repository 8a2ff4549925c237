// The table being typed in. It outlives the screen and the page: its source is often another app.

import { recall, remember } from "../../browser/stored.js";

/** @import { TappedTable } from "../../bridge/messages" */
/** @import { Cursor, Pile } from "../../widgets/keypad/small-table.js" */

const KEY = `spider-draft-1 ${location.pathname}`;
const FRESH_HIDDEN = [5, 5, 5, 5, 4, 4, 4, 4, 4, 4];
export const ALL_DEALS = 5;

class DraftForm {
  suits = 1;
  /** Whether it is a game under way. If not, only each column's first card counts. */
  midGame = false;
  /** @type {TappedTable["columns"]} */
  columns = FRESH_HIDDEN.map((hidden) => ({ hidden, cards: [] }));
  /** @type {number | null} Null until the player says: the engine works it out. */
  deals = null;
  /** @type {string[][]} The deals, if a text gave their cards. */
  rows = [];
  /** Whether the next card goes in before the one under the cursor, and not in its place. */
  inserting = false;
  /** The suit that a rank takes, until another is tapped. */
  suit = "S";
  /** @type {Cursor | null} The card just entered, whose suit a tap still changes. */
  last = null;
  /** @type {Record<string, number>} By suit. */
  runs = {};
  /** @type {Cursor} */
  cursor = { column: 0, index: 0 };
  /** What was pasted instead. */
  text = "";

  static load() {
    try {
      return Object.assign(new DraftForm(), /** @type {{}} */ (JSON.parse(recall(KEY) ?? "{}")));
    } catch {
      return new DraftForm();
    }
  }

  save() {
    remember(KEY, JSON.stringify(this));
  }

  clear() {
    Object.assign(this, new DraftForm(), { suits: this.suits });
  }

  /** @returns {TappedTable} */
  get draft() {
    const { suits, columns, deals, runs, rows } = this;
    if (this.midGame) return { suits, columns, deals, runs, rows };
    const dealt = columns.map(({ cards }, at) => ({
      hidden: FRESH_HIDDEN[at] ?? 0,
      cards: cards.slice(0, 1),
    }));
    return { suits, columns: dealt, deals: ALL_DEALS, runs: {} };
  }

  /** @returns {Pile[]} */
  get piles() {
    return this.draft.columns.map(({ hidden, cards }) => ({
      hidden,
      faces: this.midGame || !cards.length ? [...cards, null] : cards,
    }));
  }

  /** @param {string[]} suits Keys typed just after Suits was changed cannot wait for the engine. */
  offered(suits) {
    return this.suits === 1 ? suits.slice(0, 1) : suits;
  }

  get isBlank() {
    return this.columns.every(({ cards }) => !cards.length);
  }

  /** The one under the cursor. */
  get column() {
    return /** @type {TappedTable["columns"][number]} */ (this.columns[this.cursor.column]);
  }

  /** The face that the next card will lie on, if it is face up. */
  get above() {
    return this.column.cards[this.cursor.index - 1];
  }

  /** @param {TappedTable} table As it was read from the text, which is kept. */
  fill(table) {
    Object.assign(this, table, { midGame: true });
    this.goTo(0);
  }

  /** @param {Cursor} cursor */
  moveTo(cursor) {
    Object.assign(this, { cursor, inserting: false, last: null });
  }

  /** @param {number} column The cursor goes to where its next card belongs. */
  goTo(column) {
    this.moveTo({ column, index: (this.piles[column]?.faces.length ?? 1) - 1 });
  }

  /** @param {string} face Unless it is inserted, it takes the place of any card under the cursor. */
  put(face) {
    const { cursor, inserting } = this;
    const { column, index } = cursor;
    this.column.cards.splice(index, inserting ? 0 : 1, face);
    const vacant = [...this.columns.keys()].filter((at) => !this.columns[at]?.cards.length);
    this.goTo(this.midGame ? column : (vacant.find((at) => at > column) ?? vacant[0] ?? column));
    if (inserting) Object.assign(this, { cursor: { column, index: index + 1 }, inserting });
    Object.assign(this, { suit: face.charAt(1), last: cursor });
  }

  /** @param {string} suit */
  chooseSuit(suit) {
    const { cards } = this.column;
    if (this.last) cards[this.last.index] = `${cards[this.last.index]?.charAt(0)}${suit}`;
    this.suit = suit;
  }

  /** Take away the card under the cursor, or else the one before it. */
  erase() {
    const { column, index } = this.cursor;
    if (!this.column.cards.length) {
      if (!column) return;
      this.goTo(column - 1);
      if (!this.midGame) this.column.cards.shift();
      return;
    }
    this.column.cards.splice(Math.min(index, this.column.cards.length - 1), 1);
    this.moveTo({ column, index: this.midGame ? Math.min(index, this.column.cards.length) : 0 });
  }
}

export const form = DraftForm.load();
