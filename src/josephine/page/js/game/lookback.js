/** Puts another position of the game's history on the table, and changes nothing. */

import { ApiError } from "./api.js";

/** @import {Api} from "./api.js" */
/** @import {Session} from "./session.js" */
/** @import {Piles} from "./types.js" */

/**
 * @typedef {object} Listener
 * @property {(frames: Piles[]) => void} onFrames
 * @property {(error: ApiError) => void} onError
 * @property {() => void} onChange
 */

export class Lookback {
  /** @type {number[]} */
  bookmarks = [];
  /** @type {number | null} The step on the table, when that is not the game's own. */
  away = null;
  /** @type {number | null} */
  #wanted = null;
  /** @type {string | null} */
  #moment = null;
  #asking = false;
  #api;
  #session;
  #listener;

  /**
   * @param {Api} api
   * @param {Session} session
   * @param {Listener} listener
   */
  constructor(api, session, listener) {
    this.#api = api;
    this.#session = session;
    this.#listener = listener;
  }

  get isAway() {
    return this.away !== null;
  }

  /** The step last asked for, which may still be on its way. */
  get step() {
    return this.#wanted ?? this.#session.game?.moves ?? 0;
  }

  /**
   * @param {number} step
   * @param {{marked?: boolean}} [change] To its bookmark.
   */
  look(step, change) {
    this.#wanted = Math.min(Math.max(step, 0), this.#session.game?.steps ?? 0);
    this.#moment = this.#session.moment;
    if (change || !this.#asking) this.#fetch(change);
    this.#listener.onChange();
  }

  leave() {
    this.#wanted = null;
    this.#show(null, this.#session.game?.piles);
  }

  playFromHere() {
    const { step } = this;
    // The table shows that step already, and should not flick back in between.
    if (step !== this.#session.game?.moves) this.away = null;
    this.#session.takeUp();
    this.#session.goTo(step);
    this.leave();
  }

  /** Once the game itself moves, the table is the game's again. */
  update() {
    if (this.#moment === this.#session.moment) return;
    this.#wanted = null;
    this.away = null;
  }

  /**
   * One request at a time: a fast drag skips the steps that it passes.
   * @param {{marked?: boolean}} [change]
   */
  async #fetch(change) {
    const { game, moment } = this.#session;
    const step = this.#wanted;
    if (!game || !moment || step === null) return;
    this.#asking = true;
    try {
      const body = { revision: game.revision, step, ...change };
      const look = await this.#api.request(`games/${game.id}/look`, body);
      if (this.#wanted === null || moment !== this.#session.moment) return;
      this.bookmarks = look.bookmarks;
      this.#show(step === game.moves ? null : step, look.piles);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#listener.onError(error);
    } finally {
      this.#asking = false;
      if (step !== this.#wanted || moment !== this.#session.moment) this.#fetch();
    }
  }

  /**
   * @param {number | null} away
   * @param {Piles} [piles]
   */
  #show(away, piles) {
    const hasMoved = away !== this.away;
    this.away = away;
    if (piles && hasMoved) this.#listener.onFrames([piles]);
    this.#listener.onChange();
  }
}
