/** Updates the rest of the state when the position or the game changes. */

import { call } from "../../connection/api.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { isExercise } from "../../game/outcome.js";
import { afterTransfer, dealingFrames, STOCK, stillHolds } from "../../game/piles.js";
import { elapsedMs, gameInPlay, isSaving, positionId } from "../../state/selectors.js";
import { NO_REVIEW, state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { askForLevelOffer } from "../level-offer.js";
import { stopClockAt } from "./clock.js";

/** @import {Piles} from "../../game/types.js" */
/** @import {Snapshot, Transfer} from "../../wire.js" */

let isAwaitingStatus = false;

/** @param {Piles[]} positions */
export const showPositions = (positions, isDealing = false) =>
  updateIn("table", { frames: { positions, isDealing } });

/** Shows the saved position, with the expected result of each waiting gesture laid over it. */
export function showExpected() {
  if (!state.game) return;
  let { piles } = state.game;
  for (const { expected, hand } of state.play.queue) {
    const isPossible = hand ? stillHolds(piles, hand) : piles[STOCK].length > 0;
    if (isPossible) piles = expected.reduce(afterTransfer, piles);
  }
  showPositions([piles]);
}

/** Forgets the advice and review of the last position. A pending question will be asked again. */
export function forgetPosition() {
  const { question } = state.coach;
  updateIn("coach", { advice: null, solution: null });
  if (question) updateIn("coach", { question: { ...question, key: null } });
  updateIn("timeline", { isRunning: false, wanted: null, shown: null });
  updateIn("review", NO_REVIEW);
}

/** Clears the notice and the selection, and puts back any dragged cards. */
export function putCardsDown() {
  update({ notice: null });
  updateIn("table", {
    selection: { hand: null, place: null },
    cancelledDrags: state.table.cancelledDrags + 1,
  });
}

/**
 * Puts on the table a game that was just opened or restarted.
 * @param {Snapshot} game
 * @param {boolean} isViewing
 */
export function showOpened(game, isViewing) {
  updateIn("play", { gameBeforeViewing: isViewing ? gameInPlay() : null, isViewing });
  update({ game });
  if (!isExercise(game) && !isViewing) updateIn("play", { gameBeforeLesson: game.id });
  updateIn("timeline", { isOpen: false });
  updateIn("coach", { question: null, playback: null });
  update({ announcement: { kind: "opened", game, variant: state.variants[game.variant] } });
  forgetPosition();
  putCardsDown();
  stopClockAt(game.elapsed_ms);
  if (game.moves === 0 && !isViewing && !game.puzzle)
    showPositions(dealingFrames(game.piles), true);
  else showPositions([game.piles]);
}

/**
 * Puts on the table the result of a move, an undo or a redo.
 * @param {Snapshot} before
 * @param {Snapshot} game
 * @param {number} alreadyShown How many of its transfers were expected.
 */
export function showTurn(before, game, alreadyShown) {
  update({ game });
  updateIn("play", { isViewing: false });
  updateIn("timeline", { isOpen: false });
  updateIn("coach", { playedGame: game.id });
  update({ announcement: { kind: "turn", before, game }, sound: { after: game } });
  forgetPosition();
  // A win has one time: the one that was saved.
  if (game.status === "won" || game.elapsed_ms > elapsedMs()) stopClockAt(game.elapsed_ms);
  if (game.score) askForLevelOffer();
  if (isSaving() || game.trail.length === 0) return showExpected();
  showTrail(before.piles, game.trail, alreadyShown);
}

/**
 * Plays transfers out on the table, one after another.
 * @param {Piles} start
 * @param {Transfer[]} trail
 * @param {number} [alreadyShown] How many of them the table has shown in advance.
 */
export function showTrail(start, trail, alreadyShown = 0) {
  let piles = start;
  const positions = trail.map((transfer) => {
    piles = afterTransfer(piles, transfer);
    return piles;
  });
  showPositions(positions.slice(Math.min(Math.max(alreadyShown, 1), positions.length) - 1));
}

/**
 * Puts on the table the game as another tab has left it.
 * @param {Snapshot} game
 */
export function showNewer(game) {
  update({ game });
  forgetPosition();
  stopClockAt(game.elapsed_ms);
  showExpected();
}

/** Asks whether the position is a dead end or can be finished, if its snapshot could not tell. */
export async function awaitStatus() {
  const position = positionId();
  if (!state.game?.searching || !position || isAwaitingStatus) return;
  // One at a time, or these would use up the browser's connections and hold up a move.
  isAwaitingStatus = true;
  const { id, revision } = state.game;
  const found = await orRefusal(
    call("games/{game_id}/ending", { revision }, { id, patient: true }),
  );
  isAwaitingStatus = false;
  if (position !== positionId()) return awaitStatus();
  const game = { ...state.game, ...(found instanceof ApiError ? {} : found), searching: false };
  update({ game });
  if (game.status === "playing") return;
  update({ announcement: { kind: "ended", game } });
  askForLevelOffer();
}
