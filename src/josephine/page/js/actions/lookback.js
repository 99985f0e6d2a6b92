/** Looking through the game's history without changing it, by the timeline or in a review. */

import { call } from "../connection/api.js";
import { ApiError, orRefusal } from "../game/api-error.js";
import { positionId, showsOtherStep, wantedStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { update, updateIn } from "../state/store.js";
import { explain } from "./notices.js";
import { travelTo } from "./play/moves.js";
import { showPositions } from "./play/position.js";
import { enqueueOpening } from "./play/queue.js";

let isFetching = false;

/**
 * Puts the position after that many moves on the table.
 * @param {number} step
 * @param {{marked?: boolean}} [change] To its bookmark.
 */
export function lookAt(step, change) {
  const wanted = Math.min(Math.max(step, 0), state.game?.steps ?? 0);
  update({ lookback: { wanted, shown: state.lookback?.shown ?? null } });
  if (change || !isFetching) fetchStep(change);
}

/** Puts the game's own position back on the table. */
export function stopLookingBack() {
  if (state.game && showsOtherStep()) showPositions([state.game.piles]);
  update({ lookback: null });
}

/** Takes the game to the step that is being looked at, and closes the panel. */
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
  update({ panel: null });
  // Else the table shows that step already, and should not flick back in between.
  if (step === state.game?.moves) stopLookingBack();
  else travelTo(step);
}

export function openTimeline() {
  update({ panel: { kind: "timeline", isRunning: false }, bookmarks: [] });
  lookAt(wantedStep());
}

/** If it showed a past game, the game in play comes back. */
export function closeTimeline() {
  if (state.panel?.kind !== "timeline") return;
  update({ panel: null });
  stopLookingBack();
  if (state.play.isViewing)
    enqueueOpening("resume", { id: state.play.gameBeforeViewing?.id }).then(explain);
}

/** Runs through the game from its start. */
export function replay() {
  update({ panel: { kind: "timeline", isRunning: true }, bookmarks: [] });
  lookAt(0);
}

export function pauseTimeline() {
  if (state.panel?.kind === "timeline") update({ panel: { kind: "timeline", isRunning: false } });
}

export function runOrPauseTimeline() {
  if (state.panel?.kind !== "timeline") return;
  const isRunning = !state.panel.isRunning;
  update({ panel: { kind: "timeline", isRunning } });
  if (isRunning && wantedStep() === state.game?.steps) lookAt(0);
}

/** One step of a running timeline. */
export function advanceTimeline() {
  if (wantedStep() + 1 >= (state.game?.steps ?? 0)) pauseTimeline();
  lookAt(wantedStep() + 1);
}

/** @param {number} step */
export function scrubTo(step) {
  pauseTimeline();
  lookAt(step);
}

export const toggleBookmark = () =>
  lookAt(wantedStep(), { marked: !state.bookmarks.includes(wantedStep()) });

/**
 * One call at a time: a fast drag skips the steps that it passes.
 * @param {{marked?: boolean}} [change]
 */
async function fetchStep(change) {
  const [game, position, step] = [state.game, positionId(), state.lookback?.wanted];
  if (!game || !position || step === undefined) return;
  isFetching = true;
  const body = { revision: game.revision, step, ...change };
  const look = await orRefusal(call("games/{game_id}/look", body, { id: game.id }));
  isFetching = false;
  const { lookback } = state;
  const isSamePosition = position === positionId();
  if (look instanceof ApiError) explain(look);
  else if (lookback && isSamePosition) {
    const shown = step === game.moves ? null : step;
    if (shown !== lookback.shown) showPositions([look.piles]);
    update({ lookback: { ...lookback, shown }, bookmarks: look.bookmarks });
  }
  if (step !== lookback?.wanted || !isSamePosition) fetchStep();
}
