/** Opening a puzzle, having each position of it judged, and helping with it. */

import { call } from "../connection/api.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { playersDay } from "../game/time.js";
import { positionId, puzzleHelp, puzzleVerdict } from "../state/selectors.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import { explain } from "./notices.js";
import { stepThroughHistory } from "./play/gestures.js";
import { playShownMove } from "./play/moves.js";
import { openGame } from "./play/opening.js";
import { allSaved } from "./play/queue.js";
import { openChapter } from "./school.js";

/** @import {PuzzleProgress} from "../wire.js" */

/**
 * @param {string | number | null} id A number, the id of a puzzle from the player's own game, or
 *   an idea for its demonstration. Null opens one that suits the player.
 */
export const openPuzzle = (id) => openGame("puzzle", { id: id === null ? null : String(id) });

/**
 * Fetches the school's chapters and the puzzles that are due on the player's own date.
 * @returns {Promise<PuzzleProgress>}
 */
export const fetchPuzzles = () => call("puzzles", playersDay(), { patient: true });

/** Goes on through a chapter or the player's own puzzles, or else to a puzzle that suits. */
export async function nextPuzzle() {
  const { number, chapter } = state.game?.puzzle ?? {};
  if (chapter) {
    const next = chapter.puzzles[chapter.place];
    return next ? openPuzzle(next) : openChapter(chapter.idea);
  }
  const progress = number ? null : await orRefusal(fetchPuzzles());
  const own = progress instanceof ApiError ? undefined : progress?.own.find(({ shown }) => !shown);
  await openPuzzle(own?.id ?? null);
}

/** Goes back to just before the move that failed. */
export function retryPuzzle() {
  const failed = puzzleVerdict()?.failed;
  if (failed) stepThroughHistory("undo", { steps: failed.back });
}

/** Makes the move that a demonstration points out. */
export function playPointedMove() {
  const move = puzzleVerdict()?.move;
  if (move) playShownMove(move);
}

export function hideSolution() {
  const verdict = puzzleVerdict();
  updateIn("puzzle", { help: null, verdict: verdict && { ...verdict, move: null } });
}

/**
 * Names the card to take next or, if that has been done, points out each move from now on. Either
 * starts from the last position that can be solved.
 */
export async function askForHelp() {
  const kind = puzzleHelp() ? "move" : "card";
  await allSaved();
  if (!state.game) return;
  const help = { gameId: state.game.id, kind, step: state.game.moves };
  updateIn("puzzle", { help: /** @type {typeof state.puzzle.help} */ (help) });
  const verdict = await judge();
  if (!verdict || verdict.card || verdict.move || !state.puzzle.help) return;
  // If no failure was found either, the search gave up: go to the start, whose solution is known.
  const step = verdict.failed ? help.step - verdict.failed.back : 0;
  updateIn("puzzle", { help: { ...state.puzzle.help, step } });
  stepThroughHistory("undo", { steps: help.step - step });
}

/** Has the puzzle's position judged, unless that has been asked already. */
export function followPuzzle() {
  const position = positionId();
  if (state.game?.puzzle && position && position !== state.puzzle.askedAt && !puzzleVerdict())
    judge();
}

/** Fetches the position's verdict. Returns null if it was refused, or is out of date on arrival. */
async function judge() {
  const [game, at, help] = [state.game, positionId(), puzzleHelp()];
  if (!game?.puzzle || !at) return null;
  updateIn("puzzle", { askedAt: at });
  const body = { revision: game.revision, help };
  const answer = await orRefusal(
    call("games/{game_id}/judge", body, { id: game.id, patient: true }),
  );
  if (state.puzzle.askedAt === at) updateIn("puzzle", { askedAt: null });
  if (at !== positionId() || help !== puzzleHelp()) return null;
  if (answer instanceof ApiError) {
    if (help) explain(answer);
    // An empty verdict, so that it is not asked again and again. An idle tab catches up by itself.
    updateIn("puzzle", { help: null, verdict: { at, failed: null, card: null, move: null } });
    return null;
  }
  updateIn("puzzle", { verdict: { at, ...answer } });
  return answer;
}
