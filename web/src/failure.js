// An error that the player is told of, in the player's language.

/** @import { Words } from "./bridge/messages" */

export class Failure extends Error {
  /** @param {Words} words */
  constructor(words) {
    super(`${words.key} ${JSON.stringify(words.values ?? {})}`);
    this.words = words;
  }
}
