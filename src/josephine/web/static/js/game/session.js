/**
 * The game in this tab. Gestures queue up and go to the server one at a time. Meanwhile the table
 * shows the last saved position with the expected result of each waiting gesture laid over it.
 */

import { ApiError } from "./api.js";
import { Clock } from "./clock.js";
import { afterTransfer, isColumn, publicName, STOCK, stillHolds, WASTE } from "./piles.js";

/** @import {Api} from "./api.js" */
/** @import {Grip, Hand, Piles, Snapshot, Transfer} from "./types.js" */

/**
 * @typedef {object} Intent
 * @property {"play" | "undo" | "redo" | "restart" | "deal" | "resume"} action
 * @property {object} body
 * @property {Transfer[]} expected
 * @property {Hand} [hand]
 * @property {(error: ApiError | null) => void} [report] Takes the outcome in place of the listener.
 *
 * @typedef {object} Listener
 * @property {(frames: Piles[]) => void} onFrames The table should go through these, in order.
 * @property {(game: Snapshot) => void} onOpened Another game, or the same one from its start.
 * @property {(error: ApiError) => void} onError
 * @property {() => void} onChange
 */

export class Session {
  /** @type {Snapshot | null} */
  game = null;
  clock = new Clock();
  /** @type {Intent[]} */
  #waiting = [];
  #keepingTime = false;
  #api;
  #listener;

  /**
   * @param {Api} api
   * @param {Listener} listener
   */
  constructor(api, listener) {
    this.#api = api;
    this.#listener = listener;
  }

  get saving() {
    return this.#waiting.length > 0;
  }

  /**
   * Where the cards may go: null if nowhere, undefined while the server has yet to say.
   * @param {Hand} hand
   * @returns {Grip | null | undefined}
   */
  gripOf({ pile, cards }) {
    if (this.saving) return undefined;
    return (
      this.game?.grips.find((grip) => grip.source === pile && grip.count === cards.length) ?? null
    );
  }

  draw() {
    const expected = [{ source: STOCK, target: WASTE, count: 1, shown: null }];
    this.#submit({ action: "play", body: { source: STOCK }, expected });
  }

  /**
   * @param {Hand} hand
   * @param {string | null} pile Where the cards were dropped; null for a tap.
   */
  play(hand, pile) {
    const grip = this.gripOf(hand);
    const count = hand.cards.length;
    const target = pile && publicName(pile);
    let expected = grip?.drops[target ?? grip.tap ?? ""] ?? [];
    // Not known to be legal yet, but most drops are: let it land, and slide back if not.
    if (grip === undefined && pile && (isColumn(pile) || count === 1)) {
      expected = [{ source: hand.pile, target: pile, count, shown: null }];
    }
    const body = { source: publicName(hand.pile), count, target };
    this.#submit({ action: "play", body, expected, hand });
  }

  /** @param {"undo" | "redo" | "restart"} action */
  travel(action) {
    this.#submit({ action, body: {}, expected: [] });
  }

  /**
   * @param {"deal" | "resume"} action
   * @param {object} body
   * @returns {Promise<ApiError | null>}
   */
  open(action, body) {
    return new Promise((report) => this.#submit({ action, body, expected: [], report }));
  }

  /** Save the clock. This is also how an idle tab learns that it is behind, or the server gone. */
  async keepTime() {
    const game = this.game;
    if (!game || this.saving || this.#keepingTime) return;
    this.#keepingTime = true;
    try {
      await this.#api.request(`games/${game.id}/clock`, this.#turn(game));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (this.game === game && !this.saving) this.#catchUp(error);
    } finally {
      this.#keepingTime = false;
    }
  }

  /** @param {Intent} intent */
  #submit(intent) {
    if (intent.action === "play" && this.game?.status === "won" && !this.saving) return;
    this.#waiting.push(intent);
    if (intent.expected.length > 0) this.#show();
    this.#listener.onChange();
    if (this.#waiting.length === 1) this.#drain();
  }

  async #drain() {
    // Each send takes its intent off the queue, and whoever refills an empty queue drains it.
    for (let more = true; more; ) more = await this.#send(this.#waiting[0]);
  }

  /**
   * @param {Intent} intent
   * @returns {Promise<boolean>} Whether other intents were waiting behind it.
   */
  async #send(intent) {
    const outcome = await this.#ask(intent);
    this.#waiting.shift();
    const failed = outcome instanceof ApiError;
    if (failed ? outcome.game && !isEcho(outcome, this.game) : intent.report) {
      // This is not the game that the waiting gestures were made on.
      this.#waiting = this.#waiting.filter((next) => next.report);
    } else if (failed ? !isEcho(outcome, this.game) : outcome?.status === "won") {
      // Moves made on the strength of a failed one, or after the last one, mean nothing now.
      this.#waiting = this.#waiting.filter((next) => next.action !== "play");
    }
    const more = this.saving;

    if (failed) this.#fail(intent, outcome);
    else if (outcome) this.#accept(intent, outcome);
    else this.#show();
    intent.report?.(failed ? outcome : null);
    this.#listener.onChange();
    return more;
  }

  /**
   * @param {Intent} intent
   * @returns {Promise<Snapshot | ApiError | null>} Null if its cards are no longer there.
   */
  async #ask({ action, body, hand, report }) {
    const game = this.game;
    try {
      if (report) return await this.#api.request(action, body);
      if (!game || (hand && !stillHolds(game.piles, hand))) return null;
      return await this.#api.request(`games/${game.id}/${action}`, {
        ...body,
        ...this.#turn(game),
      });
    } catch (error) {
      if (error instanceof ApiError) return error;
      throw error;
    }
  }

  /**
   * @param {Intent} intent
   * @param {Snapshot} game
   */
  #accept(intent, game) {
    const before = this.game;
    this.game = game;
    if (!before || intent.report || intent.action === "restart") {
      this.clock.set(game.elapsed_ms);
      this.#listener.onOpened(game);
      return;
    }
    this.clock.set(Math.max(this.clock.elapsed, game.elapsed_ms));
    if (this.saving || game.trail.length === 0) {
      this.#show();
      return;
    }
    let piles = before.piles;
    const frames = game.trail.map((transfer) => {
      piles = afterTransfer(piles, transfer);
      return piles;
    });
    // The expected moves are on the table already.
    const shown = Math.min(Math.max(intent.expected.length, 1), frames.length);
    this.#listener.onFrames(frames.slice(shown - 1));
  }

  /**
   * @param {Intent} intent
   * @param {ApiError} error
   */
  #fail(intent, error) {
    if (!intent.report && !isEcho(error, this.game)) this.#listener.onError(error);
    if (!this.#catchUp(error)) this.#show();
  }

  /**
   * @param {ApiError} error
   * @returns {boolean} Whether the error brought a newer game, now shown.
   */
  #catchUp(error) {
    if (error.code === "unknown_game") this.open("resume", {});
    if (!error.game) return false;
    this.game = error.game;
    this.clock.set(error.game.elapsed_ms);
    this.#show();
    this.#listener.onChange();
    return true;
  }

  #show() {
    if (!this.game) return;
    let piles = this.game.piles;
    for (const { expected, hand } of this.#waiting) {
      const possible = hand ? stillHolds(piles, hand) : piles[STOCK].length > 0;
      if (possible) piles = expected.reduce(afterTransfer, piles);
    }
    this.#listener.onFrames([piles]);
  }

  /** @param {Snapshot} game */
  #turn(game) {
    return { revision: game.revision, elapsed_ms: this.clock.elapsed };
  }
}

/**
 * Whether "stale" only means that our own request got through before its answer was lost.
 * @param {ApiError} error
 * @param {Snapshot | null} game
 */
const isEcho = (error, game) =>
  error.repeated && game !== null && error.game?.revision === game.revision + 1;
