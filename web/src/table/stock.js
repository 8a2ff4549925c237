// Dealing by a tap, on the stock or in the toolbar.

/** @import { App } from "../app.js" */

const BOUNCE_MS = 300;

let lastTap = Number.NEGATIVE_INFINITY;

/**
 * A double tap deals once.
 * @param {App} app
 * @param {Event} tap
 */
export function tapToDeal(app, { timeStamp }) {
  if (!app.playable || timeStamp - lastTap < BOUNCE_MS) return;
  lastTap = timeStamp;
  app.act("deal");
}
