/** The timeline: looking through the game's history without changing it. */

import { call } from "../connection/api.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { positionId, showsOtherStep, wantedStep } from "../state/selectors.js";
import { NO_REVIEW, state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import { explain } from "./notices.js";
import { travelTo } from "./play/moves.js";
import { showPositions } from "./play/position.js";
import { enqueueOpening } from "./play/queue.js";

let isFetching = false;

export function openTimeline() {
  if (!state.timeline.isOpen) updateIn("timeline", { isOpen: true, bookmarks: [] });
  pauseTimeline();
}

/** Closes the timeline and its review. If it showed a past game, the game in play comes back. */
export function closeTimeline() {
  if (!state.timeline.isOpen) return;
  stopLookingBack();
  updateIn("timeline", { isOpen: false, isRunning: false });
  updateIn("review", NO_REVIEW);
  const { isViewing, gameBeforeViewing } = state.play;
  if (isViewing) enqueueOpening("resume", { id: gameBeforeViewing?.id }).then(explain);
}

/**
 * Puts the position after that many moves on the table.
 * @param {number} step
 * @param {{marked?: boolean}} [change] Sets or clears that step's bookmark.
 */
export function lookAt(step, change) {
  updateIn("timeline", { wanted: Math.min(Math.max(step, 0), state.game?.steps ?? 0) });
  if (change || !isFetching) fetchStep(change);
}

/** Puts the game's own position back on the table. */
export function stopLookingBack() {
  if (state.game && showsOtherStep()) showPositions([state.game.piles]);
  updateIn("timeline", { wanted: null, shown: null });
  updateIn("review", { study: null });
}

/** Takes the game to the step that is being looked at, and closes the timeline. */
export function playFromHere() {
  const step = wantedStep();
  if (state.play.isViewing) {
    updateIn("play", {
      isViewing: false,
      gameBeforeViewing: null,
      gameBeforeLesson: state.game?.id,
    });
    call("resume", { id: state.game?.id }).catch(explain);
  }
  // Closing would flick the table back to the game's own position before the step is saved.
  if (step === state.game?.moves) return closeTimeline();
  updateIn("timeline", { isOpen: false });
  travelTo(step);
}

/** Runs through the game from its start. */
export function replay() {
  openTimeline();
  updateIn("timeline", { isRunning: true });
  lookAt(0);
}

export const pauseTimeline = () => updateIn("timeline", { isRunning: false });

export function runOrPauseTimeline() {
  const isRunning = !state.timeline.isRunning;
  updateIn("timeline", { isRunning });
  if (isRunning && wantedStep() === state.game?.steps) lookAt(0);
}

/** Takes a running timeline one step on. */
export function advanceTimeline() {
  if (wantedStep() + 1 >= (state.game?.steps ?? 0)) pauseTimeline();
  lookAt(wantedStep() + 1);
}

/**
 * Goes to a step that the player has chosen.
 * @param {number} step
 */
export function scrubTo(step) {
  pauseTimeline();
  updateIn("review", { isScrubbed: true });
  lookAt(step);
}

export const toggleBookmark = () =>
  lookAt(wantedStep(), { marked: !state.timeline.bookmarks.includes(wantedStep()) });

/**
 * Fetches and shows the wanted step, one call at a time: a fast drag skips the steps that it passes.
 * @param {{marked?: boolean}} [change]
 */
async function fetchStep(change) {
  const [game, position, step] = [state.game, positionId(), state.timeline.wanted];
  if (!game || !position || step === null) return;
  isFetching = true;
  const body = { revision: game.revision, step, ...change };
  const look = await orRefusal(call("games/{game_id}/look", body, { id: game.id }));
  isFetching = false;
  const { wanted } = state.timeline;
  const isSamePosition = position === positionId();
  if (look instanceof ApiError) explain(look);
  else if (wanted !== null && isSamePosition) {
    const shown = step === game.moves ? null : step;
    if (shown !== state.timeline.shown) showPositions([look.piles]);
    updateIn("timeline", { shown, bookmarks: look.bookmarks });
  }
  if (step !== wanted || !isSamePosition) fetchStep();
}
