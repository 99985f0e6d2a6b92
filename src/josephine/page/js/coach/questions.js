/** Putting questions to the server. An answer is only ever given for the position that was asked. */

import { ApiError } from "../game/api.js";
import { pause } from "../table/motion.js";

/** @import {Api} from "../game/api.js" */
/** @import {Session} from "../game/session.js" */

/**
 * @typedef {"hint" | "outlook" | "move" | "rescue" | "review" | "solution"} Question
 * @typedef {{state: "preparing" | "thinking", progress?: number}} Waiting
 */

const ASK_AGAIN_MS = 60;

export class Questions {
  #latest = 0;
  #api;
  #session;
  #onError;

  /**
   * @param {Api} api
   * @param {Session} session
   * @param {(error: ApiError) => void} onError
   */
  constructor(api, session, onError) {
    this.#api = api;
    this.#session = session;
    this.#onError = onError;
  }

  withdraw() {
    this.#latest++;
  }

  /**
   * About the table as it will be once the gestures in hand are saved. It replaces any other.
   * @param {Question} question
   * @param {(waiting: Waiting) => void} onWait
   * @returns {Promise<{answer: any} | null>} Null if it was withdrawn, or the position changed.
   */
  async ask(question, onWait) {
    const number = ++this.#latest;
    await this.#session.settled();
    const { game, moment } = this.#session;
    const isWanted = () => number === this.#latest && moment === this.#session.moment;
    try {
      for (let again = false; game && isWanted(); ) {
        const { id, revision } = game;
        /** @type {any} */
        const reply = await (question === "hint"
          ? this.#api.request(`games/${id}/hint`, { revision })
          : this.#api.request(`games/${id}/ask`, { revision, question, again }));
        // The mark is saved without a new revision, so no snapshot would bring it.
        game.assisted ||= reply.assisted === true;
        if (!isWanted()) break;
        if (reply.state === "done") return reply;
        again = reply.state === "thinking";
        onWait(reply);
        await pause(ASK_AGAIN_MS);
      }
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (isWanted() && error.code === "stale") this.#session.keepTime();
      else if (isWanted()) this.#onError(error);
    }
    return null;
  }
}
