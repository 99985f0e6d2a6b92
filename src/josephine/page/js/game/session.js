/**
 * The game in this tab. Gestures queue up and go to the server one at a time. Meanwhile the table
 * shows the last saved position with the expected result of each waiting gesture laid over it.
 */

import { ApiError } from "./api.js";
import { Clock } from "./clock.js";
import { afterTransfer, isColumn, publicName, STOCK, stillHolds, WASTE } from "./piles.js";

/** @import {Api} from "./api.js" */
/** @import {Grip, Hand, Piles, ShownMove, Snapshot, Transfer} from "./types.js" */

/**
 * @typedef {object} Intent
 * @property {string} action
 * @property {object} body
 * @property {Transfer[]} expected
 * @property {Hand} [hand]
 * @property {(error: ApiError | null) => void} [report] Takes the outcome in place of the listener.
 *
 * @typedef {object} Listener
 * @property {(frames: Piles[]) => void} onFrames The table should go through these, in order.
 * @property {(game: Snapshot) => void} onOpened Also after a restart.
 * @property {(before: Snapshot, game: Snapshot) => void} onTurn After a move, an undo or a redo.
 * @property {(id: string) => void} onDeleted The game on the table has been deleted elsewhere.
 * @property {(error: ApiError) => void} onError
 * @property {() => void} onChange
 */

export class Session {
  /** @type {Snapshot | null} */
  game = null;
  clock = new Clock();
  /** The game is a past one, on the table only to be looked at. */
  isLooking = false;
  /** @type {ShownMove | null} The move that the table points out. */
  hinted = null;
  /** @type {Intent[]} */
  #waiting = [];
  #keepingTime = false;
  #draining = Promise.resolve();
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

  /** Names the position on the table; null while a gesture is changing it. */
  get moment() {
    return this.game && !this.saving ? `${this.game.id} ${this.game.revision}` : null;
  }

  /** Resolves when no gesture is waiting. */
  async settled() {
    while (this.saving) await this.#draining;
  }

  /** Both count the gestures still waiting, so that a slow server never locks the buttons. */
  get canUndo() {
    return this.game?.can_undo || this.#waiting.some(({ expected }) => expected.length > 0);
  }

  get canRedo() {
    return this.game?.can_redo || this.#waiting.some(({ action }) => action === "undo");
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

  /**
   * The hinted move, if these are its cards or some of them.
   * @param {Hand} hand
   */
  hintedMoveOf({ pile, cards }) {
    const move = this.saving ? null : this.hinted;
    return move?.source === pile && cards.length <= move.cards.length ? move : null;
  }

  /**
   * @param {ShownMove} move
   * @param {{careful?: boolean}} [manner]
   */
  playShown({ source, target, cards }, manner) {
    const at = (this.game?.piles[source].length ?? 0) - cards.length;
    if (source === STOCK) this.draw(manner);
    else this.play({ pile: source, at, cards }, target, manner);
  }

  /** @param {{careful?: boolean}} [manner] A careful move brings no bold automatic ones. */
  draw(manner) {
    const expected = [{ source: STOCK, target: WASTE, count: 1, shown: null }];
    this.#submit({ action: "play", body: { source: STOCK, ...manner }, expected });
  }

  /**
   * @param {Hand} hand
   * @param {string | null} pile Where the cards were dropped; null for a tap.
   * @param {{careful?: boolean}} [manner]
   */
  play(hand, pile, manner) {
    const hinted = pile === null && this.hintedMoveOf(hand);
    if (hinted) {
      this.playShown(hinted, manner);
      return;
    }
    const grip = this.gripOf(hand);
    const count = hand.cards.length;
    const target = pile && publicName(pile);
    let expected = grip?.drops[target ?? grip.tap ?? ""] ?? [];
    // Not known to be legal yet, but most drops are: let it land, and slide back if not.
    if (grip === undefined && pile && (isColumn(pile) || count === 1)) {
      expected = [{ source: hand.pile, target: pile, count, shown: null }];
    }
    const body = { source: publicName(hand.pile), count, target, ...manner };
    this.#submit({ action: "play", body, expected, hand });
  }

  /**
   * @param {"undo" | "redo" | "restart"} action
   * @param {{steps?: number}} [body] How far to go.
   */
  travel(action, body = {}) {
    this.#submit({ action, body, expected: [] });
  }

  /** @param {number} moves How many of the game's steps are to stand. */
  goTo(moves) {
    const steps = moves - (this.game?.moves ?? moves);
    if (steps !== 0) this.travel(steps < 0 ? "undo" : "redo", { steps: Math.abs(steps) });
  }

  /**
   * @param {string} action One of the routes that open a game.
   * @param {object} body
   * @returns {Promise<ApiError | null>}
   */
  open(action, body) {
    const last = this.#waiting.at(-1);
    // Asked again only because the first is slow to come.
    if (last?.action === action && JSON.stringify(last.body) === JSON.stringify(body)) {
      return this.settled().then(() => null);
    }
    this.keepTime();
    return new Promise((report) => this.#submit({ action, body, expected: [], report }));
  }

  /** The game that was being looked at becomes the game in hand. */
  takeUp() {
    if (!this.isLooking) return;
    this.isLooking = false;
    this.#api.request("resume", { id: this.game?.id }).catch(this.#listener.onError);
  }

  /** Save the clock. This is also how an idle tab learns that it is behind, or the server gone. */
  async keepTime() {
    const game = this.game;
    if (!game || this.isLooking || this.saving || this.#keepingTime) return;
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
    if (this.#waiting.length === 1) this.#draining = this.#drain();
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
    this.#waiting = this.#waiting.filter((next) => this.#stillMeant(next, intent, outcome));
    const more = this.saving;

    if (failed) this.#fail(intent, outcome);
    else if (outcome) this.#accept(intent, outcome);
    else this.#show();
    intent.report?.(failed ? outcome : null);
    this.#listener.onChange();
    return more;
  }

  /**
   * Whether a waiting intent still means what the player meant, after the one before it.
   * @param {Intent} next
   * @param {Intent} before
   * @param {Snapshot | ApiError | null} outcome
   */
  #stillMeant(next, before, outcome) {
    if (next.report || !outcome) return true;
    if (!(outcome instanceof ApiError)) {
      return !before.report && !(next.action === "play" && outcome.status === "won");
    }
    if (isEcho(outcome, this.game)) return true;
    // A refusal of what never seemed to happen has misled nobody.
    return outcome.reason !== undefined && before.expected.length === 0;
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
    this.isLooking = intent.action === "view";
    if (!before || intent.report || intent.action === "restart") {
      this.clock.stopAt(game.elapsed_ms);
      this.#listener.onOpened(game);
      return;
    }
    // A win has one time: the one that was saved.
    this.clock.stopAt(Math.max(game.status === "won" ? 0 : this.clock.elapsed, game.elapsed_ms));
    this.#listener.onTurn(before, game);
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
    if (!this.#catchUp(error, intent.report !== undefined)) this.#show();
  }

  /**
   * @param {ApiError} error
   * @param {boolean} [isOpening] The error is about another game than the one on the table.
   * @returns {boolean} Whether the error brought a newer game, now shown.
   */
  #catchUp(error, isOpening) {
    if (error.code === "unknown_game" && this.game && !isOpening) {
      this.#listener.onDeleted(this.game.id);
      this.open("resume", {});
    }
    if (!error.game) return false;
    this.game = error.game;
    this.clock.stopAt(error.game.elapsed_ms);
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
