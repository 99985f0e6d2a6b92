/** Starts the calls and timers that the state needs. This runs before each redraw. */

import { dayOf } from "../game/time.js";
import {
  elapsedMs,
  hasLanded,
  mayBeHelped,
  positionId,
  showsOtherStep,
} from "../state/selectors.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import { followAdvice } from "./coach/advice.js";
import { takeAnswer, takeFailure } from "./coach/answers.js";
import {
  closePlayback,
  followPlayback,
  hasWinningMove,
  playWinningMove,
} from "./coach/playback.js";
import { pursueQuestion, withdrawQuestion } from "./coach/questions.js";
import { followWarning } from "./coach/warning.js";
import { advanceTimeline, lookAt } from "./lookback.js";
import { clearNotice } from "./notices.js";
import { runClock } from "./play/clock.js";
import { travel } from "./play/moves.js";
import { awaitStatus } from "./play/position.js";
import { saveTime } from "./play/queue.js";
import { dropStaleSelection } from "./play/selection.js";
import { followPuzzle } from "./puzzles.js";
import { followReview } from "./review/review.js";
import { followRewards } from "./rewards.js";
import { refreshSettings } from "./settings.js";

/** @import {Snapshot} from "../wire.js" */

const READING_MS = 6000;
const DECIDING_MS = 30000;
const TIMELINE_STEP_MS = 650;
const PLAYBACK_STEP_MS = 700;
const LESSON_UNDO_MS = 1400;

const expireNotice = countdown(clearNotice);
const stepTimeline = countdown(advanceTimeline);
const stepPlayback = countdown(playWinningMove);
const undoStrayMove = countdown(() => travel("undo"));

export function react() {
  const { game } = state;
  if (game) {
    dropStaleSelection();
    awaitStatus();
    followClock(game);
    followCoach(game);
    followPuzzle();
    followRewards(game);
    // The bookmarks come with any step that is fetched.
    if (state.timeline.isOpen && state.timeline.wanted === null && positionId()) lookAt(game.moves);
  }
  expireNotice(
    () => state.notice,
    state.notice && "offer" in state.notice ? DECIDING_MS : READING_MS,
  );
  stepTimeline(() => state.timeline.isRunning && `${state.timeline.wanted}`, TIMELINE_STEP_MS);
  stepPlayback(positionToPlayFrom, PLAYBACK_STEP_MS / (state.coach.playback?.speed ?? 1));
  undoStrayMove(() => state.game?.lesson?.stage === null && positionId(), LESSON_UNDO_MS);
}

/** Saves the clock, and takes up what other tabs and devices have changed. */
export function keepInStep() {
  updateIn("device", { day: dayOf(new Date()) });
  saveTime();
  refreshSettings();
}

/** @param {boolean} isHidden */
export function noteVisibility(isHidden) {
  updateIn("device", { isHidden });
  keepInStep();
}

/** @param {Snapshot} game */
function followClock({ moves, status }) {
  const isBegun = moves > 0 || elapsedMs() > 0;
  const isLooking = state.review.isOn || showsOtherStep() || state.play.isViewing;
  runClock(
    isBegun &&
      status === "playing" &&
      state.device.isOnline &&
      !state.device.isHidden &&
      !state.dialog &&
      !isLooking,
  );
}

/** @param {Snapshot} game */
function followCoach({ status }) {
  if (status === "won") closePlayback();
  const outlastsWin = ["solution", "chances", "review"].includes(state.coach.question?.name ?? "");
  if (!mayBeHelped() && !outlastsWin) withdrawQuestion();
  followAdvice();
  followPlayback();
  followReview();
  followWarning();
  pursueQuestion(takeAnswer, takeFailure);
}

/** Names the position from which a running playback is ready to move. */
function positionToPlayFrom() {
  const { playback } = state.coach;
  // Above the usual speed, a card sets off before the last has landed.
  const isReady = playback?.isRunning && hasWinningMove() && (playback.speed > 1 || hasLanded());
  return isReady && positionId();
}

/**
 * Makes a timer, which is to be called at every redraw. It acts once `cause` has returned the same
 * truthy
 * value for the given time, and starts again whenever that value changes.
 * @param {() => unknown} act
 * @returns {(cause: () => unknown, milliseconds: number) => void}
 */
function countdown(act) {
  /** @type {unknown} */
  let counted = null;
  let timer = 0;
  return (cause, milliseconds) => {
    if (cause() === counted) return;
    counted = cause();
    clearTimeout(timer);
    if (!counted) return;
    timer = setTimeout(() => {
      const isDue = cause() === counted;
      counted = null;
      if (isDue) act();
    }, milliseconds);
  };
}
