/**
 * The queue of gestures. They are saved one at a time, while the table already shows what each is
 * expected to do. The queue is kept in the tab's storage, so a reload loses none of them.
 */

import { call, newKey } from "../../connection/api.js";
import { withProgress } from "../../connection/long-work.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { stillHolds } from "../../game/piles.js";
import { readFromTab, writeToTab } from "../../game/tab-storage.js";
import { dayOf, minutesEast } from "../../game/time.js";
import { elapsedMs, gameInPlay, isSaving, positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { explain } from "../notices.js";
import { stopClockAt } from "./clock.js";
import { forgetPosition, showExpected, showNewer, showOpened, showTurn } from "./position.js";

/** @import {Routes, Snapshot} from "../../wire.js" */
/** @import {Gesture} from "../../state/state.js" */

/** @typedef {"deal" | "daily" | "lesson" | "puzzle" | "again" | "resume" | "view" | "link" | "layout"} Opening */

const MOVES = ["play", "finish"];
const STORED = "unsaved-gestures";
// These replay a game, which may have 100,000 steps.
const MAY_BE_LONG = ["link", "layout", "resume", "view"];

let draining = Promise.resolve();
let isSavingTime = false;
/** @type {(game: Snapshot, before: Snapshot | null) => void} */
let afterOpening = () => {};

/** @param {typeof afterOpening} listener Also called after a restart. `before` was in play. */
export function onGameOpened(listener) {
  afterOpening = listener;
}

/** Resolves when no gesture is waiting. */
export async function allSaved() {
  while (isSaving()) await draining;
}

/** @param {Omit<Gesture, "key">} gesture */
export function enqueue(gesture) {
  if (MOVES.includes(gesture.action) && state.game?.status === "won" && !isSaving()) return;
  updateIn("play", { queue: [...state.play.queue, { ...gesture, key: newKey() }] });
  store();
  forgetPosition();
  if (gesture.expected.length > 0) showExpected();
  if (state.play.queue.length === 1) draining = drain();
}

/**
 * Opens a game, after the gestures that are waiting.
 * @template {Opening} Action
 * @param {Action} action
 * @param {Routes[Action]["body"]} body
 * @returns {Promise<ApiError | null>} Why it could not be opened.
 */
export function enqueueOpening(action, body) {
  const last = state.play.queue.at(-1);
  // The same request is already waiting: the player has pressed again because it is slow.
  if (last?.action === action && JSON.stringify(last.body) === JSON.stringify(body)) {
    return allSaved().then(() => null);
  }
  saveTime();
  return new Promise((onOpened) => enqueue({ action, body, expected: [], onOpened }));
}

/** Takes up the gestures that were unsaved when this tab was reloaded. */
export function restoreQueue() {
  /** @type {{game: Snapshot, queue: Gesture[], elapsed: number} | null} */
  const stored = readFromTab(STORED);
  if (!stored || !(stored.game.variant in state.variants)) return;
  const queue = stored.queue.map((gesture) => ({ ...gesture, isRestored: true }));
  update({ game: stored.game });
  updateIn("play", { queue });
  stopClockAt(stored.elapsed);
  showExpected();
  draining = drain();
}

/** Saves the clock. This is also how an idle tab learns that it is behind, or the server gone. */
export async function saveTime() {
  const [game, position] = [state.game, positionId()];
  if (!game || !position || state.play.isViewing || isSavingTime) return;
  isSavingTime = true;
  const body = { revision: game.revision, elapsed_ms: elapsedMs() };
  const outcome = await orRefusal(call("games/{game_id}/clock", body, { id: game.id }));
  isSavingTime = false;
  if (outcome instanceof ApiError && position === positionId()) catchUp(outcome);
}

/**
 * Updates the table if a refusal shows that its game was deleted, or changed in another tab.
 * @param {ApiError} error
 * @returns {boolean} Whether it brought a newer game, now shown.
 */
export function catchUp(error) {
  if (error.code === "unknown_game" && state.game) {
    updateIn("saves", { deletedGame: state.game.id });
    enqueueOpening("resume", {});
  }
  if (error.game) showNewer(error.game);
  return Boolean(error.game);
}

/**
 * Keeps the waiting gestures in the tab's storage, to be sent after a reload.
 *
 * Only the first stored gesture can have been sent. It goes again with the same key and revision,
 * so it is played at most once.
 */
function store() {
  const { game } = state;
  const opening = state.play.queue.findIndex(({ onOpened }) => onOpened);
  const queue = opening < 0 ? state.play.queue : state.play.queue.slice(0, opening);
  writeToTab(STORED, game && queue.length > 0 ? { game, queue, elapsed: elapsedMs() } : null);
}

async function drain() {
  // Stop once the queue has been empty: `enqueue` starts a new loop for the next gesture.
  for (let hasMore = true; hasMore; ) {
    const [gesture] = state.play.queue;
    const outcome = await send(gesture);
    updateIn("play", {
      queue: state.play.queue.slice(1).filter((next) => isStillMeant(next, gesture, outcome)),
    });
    hasMore = isSaving();
    if (outcome instanceof ApiError) fail(gesture, outcome);
    else if (outcome) accept(gesture, outcome);
    else showExpected();
    store();
    gesture.onOpened?.(outcome instanceof ApiError ? outcome : null);
  }
}

/**
 * @param {Gesture} gesture
 * @returns {Promise<Snapshot | ApiError | null>} Null if its cards are no longer there.
 */
async function send({ action, body, key, hand, onOpened }) {
  const { game } = state;
  if (onOpened) return orRefusal(open(/** @type {Opening} */ (action), body, key));
  if (!game || (hand && !stillHolds(game.piles, hand))) return null;
  const route = /** @type {"games/{game_id}/undo"} */ (`games/{game_id}/${action}`);
  // The move that wins a daily must say what day it is.
  const zone = MOVES.includes(action) && { minutes_east: minutesEast() };
  const turn = { ...body, ...zone, revision: game.revision, elapsed_ms: elapsedMs() };
  return orRefusal(call(route, turn, { id: game.id, key }));
}

/**
 * @param {Opening} action
 * @param {any} body
 * @param {string} key
 * @returns {Promise<Snapshot>}
 */
function open(action, body, key) {
  // A typed number may be a daily's, which goes by the player's own date.
  const sent = action === "deal" ? { ...body, today: dayOf(new Date()) } : body;
  if (!MAY_BE_LONG.includes(action)) return call(action, sent, { key });
  return withProgress("opening", (options) => call(action, sent, options), key);
}

/**
 * Tells whether a waiting gesture should still be sent, given how the one before it ended.
 * @param {Gesture} next
 * @param {Gesture} before
 * @param {Snapshot | ApiError | null} outcome
 */
function isStillMeant(next, before, outcome) {
  if (next.onOpened || !outcome) return true;
  if (!(outcome instanceof ApiError)) {
    return !before.onOpened && !(MOVES.includes(next.action) && outcome.status === "won");
  }
  if (wasAlreadySaved(before, outcome)) return true;
  // If the refused move was never shown, the later gestures were made on the true table.
  return outcome.reason !== undefined && before.expected.length === 0;
}

/**
 * Tells whether "stale" only means that this gesture got through before its answer was lost.
 * @param {Gesture} gesture
 * @param {ApiError} error
 */
const wasAlreadySaved = ({ isRestored }, { repeated, game }) =>
  (repeated || isRestored) && state.game !== null && game?.revision === state.game.revision + 1;

/**
 * @param {Gesture} gesture
 * @param {Snapshot} game
 */
function accept({ action, expected, onOpened }, game) {
  if (state.game && !onOpened && action !== "restart") {
    showTurn(state.game, game, expected.length);
    return;
  }
  const before = gameInPlay();
  showOpened(game, action === "view");
  afterOpening(game, before);
}

/**
 * @param {Gesture} gesture
 * @param {ApiError} error
 */
function fail(gesture, error) {
  if (gesture.onOpened) return showExpected();
  if (!wasAlreadySaved(gesture, error)) explain(error);
  if (!catchUp(error)) showExpected();
}
