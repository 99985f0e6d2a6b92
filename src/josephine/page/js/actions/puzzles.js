/** Opening a puzzle, having each position of it judged, and showing its solution. */

import { call } from "../connection/api.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { playersDay } from "../game/time.js";
import { positionId, puzzleVerdict } from "../state/selectors.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import { explain } from "./notices.js";
import { stepThroughHistory } from "./play/gestures.js";
import { openGame } from "./play/opening.js";
import { allSaved } from "./play/queue.js";

/** @import {PuzzleProgress} from "../wire.js" */

/** @param {string | number} id A number, or the id of a puzzle from the player's own game. */
export const openPuzzle = (id) => openGame("puzzle", { id: String(id) });

/**
 * What is on offer on the player's own date.
 * @returns {Promise<PuzzleProgress>}
 */
export const fetchPuzzles = () => call("puzzles", playersDay(), { patient: true });

/** Opens the next unplayed puzzle. After one of the player's own, their others come first. */
export async function nextPuzzle() {
  const after = state.game?.puzzle?.number;
  const progress = after ? null : await orRefusal(fetchPuzzles());
  const own = progress instanceof ApiError ? undefined : progress?.own.find(({ shown }) => !shown);
  await openGame("puzzle", own ? { id: own.id } : { after: after ?? 0 });
}

/** Goes back to just before the move that failed. */
export function retryPuzzle() {
  const failed = puzzleVerdict()?.failed;
  if (failed) stepThroughHistory("undo", { steps: failed.back });
}

export const showsSolution = () => state.puzzle.shownIn === state.game?.id;

export function hideSolution() {
  const verdict = puzzleVerdict();
  updateIn("puzzle", { shownIn: null, verdict: verdict && { ...verdict, move: null } });
}

/** Points out each move from now on, starting from the last position that can be solved. */
export async function showSolution() {
  await allSaved();
  updateIn("puzzle", { shownIn: state.game?.id ?? null });
  const verdict = await judge(true);
  if (verdict?.failed) retryPuzzle();
  else if (verdict && !verdict.move) stepThroughHistory("restart");
}

/** Asks about the position on the table, unless that has been done. */
export function followPuzzle() {
  const position = positionId();
  if (state.game?.puzzle && position && position !== state.puzzle.askedAt && !puzzleVerdict())
    judge(showsSolution());
}

/**
 * Resolves to null if the table has moved on, or the call was refused.
 * @param {boolean} show
 */
async function judge(show) {
  const [game, at] = [state.game, positionId()];
  if (!game?.puzzle || !at) return null;
  updateIn("puzzle", { askedAt: at });
  const body = { revision: game.revision, show };
  const answer = await orRefusal(
    call("games/{game_id}/judge", body, { id: game.id, patient: true }),
  );
  if (state.puzzle.askedAt === at) updateIn("puzzle", { askedAt: null });
  if (at !== positionId()) return null;
  if (answer instanceof ApiError) {
    if (show) {
      explain(answer);
      hideSolution();
    }
    // So that it is not asked again and again. An idle tab catches up by itself.
    updateIn("puzzle", { verdict: { at, failed: null, move: null } });
    return null;
  }
  // Solution may have been turned on or off while this answer was on its way.
  if (show === showsSolution() || !puzzleVerdict()) {
    updateIn("puzzle", { verdict: { at, ...answer, move: showsSolution() ? answer.move : null } });
  }
  return answer;
}
