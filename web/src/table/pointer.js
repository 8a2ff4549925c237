// Touch and mouse: taps, double clicks, long presses and drags.

/** @import { Lift } from "../bridge/messages" */
/** @import { Spot } from "./board.js" */
/** @import { TableParts } from "./table.js" */

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {number} x
 * @property {number} y
 * @property {"still" | "dragging" | "spent"} phase
 * @property {number} farthest
 * @property {number} timer
 */

const DRAG_FROM_PX = 8;
/** A drag shorter than this was a tap by an unsteady finger. */
const SLIP_PX = 16;
const LONG_PRESS_MS = 260;
const DOUBLE_CLICK_MS = 400;
/** How many lanes away a column may be, and still catch a drop. */
const CATCH_LANES = 1.1;

export class PointerInput {
  #parts;
  /** @type {Press | null} */
  #press = null;
  /** @type {{ at: number, x: number, y: number, picked: Lift | null } | null} */
  #lastClick = null;

  /** @param {TableParts} parts */
  constructor(parts) {
    this.#parts = parts;
    const { element } = parts.board;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    // Keep the browser's own gestures out. Chrome takes a quick drag for a fling and spends the next
    // tap on stopping it, and it draws a frame for a tap's click before it passes on the reply.
    element.addEventListener("touchstart", (event) => this.#press && event.preventDefault(), {
      passive: false,
    });
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", ({ pointerId }) => {
      if (pointerId === this.#press?.pointerId) this.cancel();
    });
    addEventListener("resize", () => this.cancel());
    addEventListener("blur", () => this.cancel());
  }

  /** End the press under way, and put back any cards that it is dragging. */
  cancel() {
    if (this.#release()?.phase !== "dragging") return;
    this.#parts.hand.putDown();
    this.#parts.board.arrange("glide");
  }

  /** The table is about to change, so a drag would be carrying the wrong cards. */
  interruptDrag() {
    if (this.#press?.phase === "dragging") this.#release();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.cancel();
    const { app, board, hand, marks, skipAhead } = this.#parts;
    if (!app.playable) return;
    skipAhead();
    const { pointerId, clientX: x, clientY: y } = event;
    const spot = board.spotAt(x, y);
    const timer = window.setTimeout(() => this.#longPress(spot), LONG_PRESS_MS);
    this.#press = { pointerId, x, y, phase: "still", farthest: 0, timer };
    if (!app.acting && !hand.held?.targets.includes(spot.column)) marks.pressed(hand.liftAt(spot));
  }

  /** @param {Spot} spot */
  #longPress({ column }) {
    const { board, hand, marks } = this.#parts;
    if (this.#press?.phase !== "still" || board.fanned !== null || !board.isTight(column)) return;
    if (hand.held?.targets.includes(column)) return;
    this.#press.phase = "spent";
    marks.pressed(null);
    hand.putDown();
    board.fan(column);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const { board, hand } = this.#parts;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    press.farthest = Math.max(press.farthest, Math.hypot(dx, dy));
    if (press.phase === "still" && press.farthest > DRAG_FROM_PX) this.#startDrag(press);
    if (press.phase !== "dragging" || !hand.held) return;
    for (const card of board.tail(hand.held.column, hand.held.size)) card.drag(dx, dy);
  }

  /** @param {Press} press */
  #startDrag(press) {
    const { app, board, hand, marks, skipAhead } = this.#parts;
    if (app.acting) return; // The next pointer event will find the new table.
    skipAhead();
    const spot = board.spotAt(press.x, press.y);
    const lift = spot.index === null ? null : hand.liftAt(spot);
    // Until it is clearly more, this may be an unsteady tap on a target or on a blocked card.
    if ((!lift || hand.held || board.fanned !== null) && press.farthest < SLIP_PX) return;
    press.phase = lift ? "dragging" : "spent";
    marks.pressed(null);
    board.fan(null);
    if (lift) hand.pickUp(lift);
    else hand.refuse(spot);
  }

  /** @param {PointerEvent} event */
  #up(event) {
    if (this.#press?.pointerId !== event.pointerId) return;
    const press = this.#press;
    const { app, board, hand } = this.#parts;
    this.#release();
    if (press.phase === "spent") return;
    if (press.phase === "dragging" && press.farthest >= SLIP_PX) {
      this.#drop(event.clientX, event.clientX - press.x);
      return;
    }
    if (press.phase === "dragging") {
      hand.putDown();
      board.arrange("glide");
    }
    const clickedAt = event.pointerType === "mouse" ? event.timeStamp : null;
    if (press.farthest < SLIP_PX) app.whenSettled(() => this.#tap(press.x, press.y, clickedAt));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number | null} clickedAt Null for a finger.
   */
  #tap(x, y, clickedAt) {
    const { board, hand, skipAhead } = this.#parts;
    skipAhead();
    const last = this.#lastClick;
    this.#lastClick = null;
    const soon = last && clickedAt !== null && clickedAt - last.at < DOUBLE_CLICK_MS;
    if (soon && Math.hypot(x - last.x, y - last.y) < DRAG_FROM_PX) {
      if (last.picked && last.picked === hand.held) return hand.sendToBest(last.picked);
      // The first click has already sent a card away; the second must not send another.
      if (this.#parts.app.settings?.oneTap) return;
    }

    const spot = board.spotAt(x, y);
    const { fanned } = board;
    const before = hand.held;
    if (fanned === null || fanned === spot.column) hand.tap(spot);
    // A tap on a card that cannot be lifted is, in a tight column, a wish to see more of it.
    const wasRefused = !before && spot.index !== null && !hand.liftAt(spot);
    board.fan(fanned === null && wasRefused && board.isTight(spot.column) ? spot.column : null);
    const picked = hand.held === before ? null : hand.held;
    if (clickedAt !== null) this.#lastClick = { at: clickedAt, x, y, picked };
  }

  /**
   * A drop goes to the nearest column that accepts it, by the finger or by the cards.
   * @param {number} x
   * @param {number} dx
   */
  #drop(x, dx) {
    const { board, hand } = this.#parts;
    if (!hand.held) return;
    const { column: source, targets } = hand.held;
    const underCards = source + dx / board.geometry.metrics.pitch;
    /** @param {number} lane */
    const distance = (lane) =>
      Math.min(Math.abs(lane - underCards), Math.abs(lane - board.laneAt(x)));
    const [nearest = source] = [...targets, source].sort((a, b) => distance(a) - distance(b));
    hand.dropOn(distance(nearest) <= CATCH_LANES ? nearest : Math.round(underCards));
  }

  #release() {
    const press = this.#press;
    this.#press = null;
    clearTimeout(press?.timer);
    this.#parts.marks.pressed(null);
    return press;
  }
}
