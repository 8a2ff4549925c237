// What a screen has to ask for, asked again whenever the save changes.

/** @import { App } from "../app.js" */
/** @import { Reply, Request } from "../bridge/messages" */

/** @type {Map<string, { stamp: string, reply: Reply | null }>} By the type of request. */
const replies = new Map();

/**
 * The latest reply to a request that changes nothing. The screen is drawn again when one arrives.
 * @param {App} app
 * @param {Request} request
 */
export function loaded(app, request) {
  const stamp = `${app.revision} ${JSON.stringify(request)}`;
  const known = replies.get(request.type) ?? { stamp: "", reply: null };
  replies.set(request.type, known);
  if (known.stamp !== stamp && app.ready) {
    known.stamp = stamp;
    app.send(request).then((reply) => {
      known.reply = reply;
      app.redraw();
    });
  }
  return known.reply;
}
