/** Moves, and steps through the game's history, as gestures for the queue. */

import { gripOf, isColumn, publicName, STOCK, WASTE } from "../../game/piles.js";
import {
  currentVariant,
  hasRedeal,
  hintedMoveOf,
  isSaving,
  knownGrips,
  shownPiles,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { refuse } from "../notices.js";
import { tryGesture } from "../review/study.js";
import { enqueue } from "./queue.js";

/** @import {Hand} from "../../game/types.js" */
/** @import {Arrow} from "../../wire.js" */

/** @typedef {{by?: "advice" | "coach"}} Options Who chose the move, if not the player alone. */

// Taps that follow the stock's last card with no longer pause than this were meant as draws.
const LAST_CARD_MS = 800;

let lastCardTimer = 0;

/**
 * Taps the stock: a draw or, if it is empty, any redeal that is left. The redeal waits for a pause
 * after the last card, which it would bury unseen.
 * @param {Options} [options]
 */
export function draw(options) {
  if (state.game?.puzzle) return refuse("no_draw_in_puzzle");
  const left = shownPiles()[STOCK]?.length ?? 0;
  const mover = { ...moverOf({ pile: STOCK, at: 0, cards: [] }, null), ...options };
  if (left === 0 && state.play.awaitsPause && !mover.by) {
    awaitPause();
    return refuse("last_card");
  }
  if (left === 1 && hasRedeal()) awaitPause();
  const expected = left ? [{ source: STOCK, target: WASTE, count: 1, shown: null }] : [];
  if (state.review.study) tryGesture({ source: STOCK, count: 1, target: null }, expected);
  else enqueue({ action: "play", body: { source: STOCK, ...mover }, expected });
}

function awaitPause() {
  updateIn("play", { awaitsPause: true });
  clearTimeout(lastCardTimer);
  lastCardTimer = setTimeout(() => updateIn("play", { awaitsPause: false }), LAST_CARD_MS);
}

/**
 * @param {Hand} hand
 * @param {string | null} pile Where the cards were dropped; null for a tap.
 * @param {Options} [options]
 */
export function play(hand, pile, options) {
  const hinted = pile === null && hintedMoveOf(hand);
  if (hinted) {
    playShownMove(hinted, options);
    return;
  }
  const grip = gripOf(knownGrips(), hand);
  const count = hand.cards.length;
  const target = pile && publicName(pile);
  let expected = grip?.drops[target ?? grip.tap ?? ""] ?? [];
  // Not known to be legal yet, but most drops are: let it land, and slide back if not.
  if (isSaving() && pile && (isColumn(pile) || count === 1)) {
    expected = [{ source: hand.pile, target: pile, count, shown: null }];
  }
  // A carried run must not land in one piece. Its cards fly one by one when the answer comes.
  if (count > 1 && !currentVariant()?.runs_move && isColumn(expected[0]?.target ?? ""))
    expected = [];
  const gesture = { source: publicName(hand.pile), count, target };
  if (state.review.study) return tryGesture(gesture, expected);
  const body = { ...gesture, ...moverOf(hand, target), ...options };
  enqueue({ action: "play", body, expected, hand });
}

/** Asks `App` to make the obvious taps that win the game. They count as the player's own. */
export const finish = () => enqueue({ action: "finish", body: {}, expected: [] });

export const declineFinish = () => updateIn("play", { finishDeclinedIn: state.game?.id ?? null });

/**
 * Marks the move as advised if it is the one on show, so that no unsafe automatic move follows it.
 * @param {Hand} hand
 * @param {string | null} target
 * @returns {Options}
 */
function moverOf(hand, target) {
  const hinted = hintedMoveOf(hand);
  const isAdvised = hinted && (hand.pile === STOCK || publicName(hinted.target) === target);
  return isAdvised ? { by: "advice" } : {};
}

/**
 * @param {Arrow} move
 * @param {Options} [options]
 */
export function playShownMove({ source, target, cards }, options) {
  const at = (state.game?.piles[source].length ?? 0) - cards.length;
  if (source === STOCK) draw(options);
  else play({ pile: source, at, cards }, target, options);
}

/**
 * @param {"undo" | "redo" | "restart"} action
 * @param {{steps?: number}} [body] How far to go.
 */
export const travel = (action, body = {}) => enqueue({ action, body, expected: [] });

/** @param {number} moves Undoes or redoes steps until this many are made. */
export function travelTo(moves) {
  const steps = moves - (state.game?.moves ?? moves);
  if (steps !== 0) travel(steps < 0 ? "undo" : "redo", { steps: Math.abs(steps) });
}
