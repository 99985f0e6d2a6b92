/** Plays the coach's win as real moves, so that the player can take over after any of them. */

import { positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { offer, tell } from "../notices.js";
import { playShownMove } from "../play/moves.js";
import { advise, withdrawAdvice } from "./advice.js";
import { ask, withdrawQuestion } from "./questions.js";

/** @import {WinningMove} from "../../wire.js" */
/** @import {Playback} from "../../state/state.js" */

const SPEEDS = [1, 2, 4, 0.5];

/** @param {Partial<Playback>} changes */
function changePlayback(changes) {
  const { playback } = state.coach;
  if (playback) updateIn("coach", { playback: { ...playback, ...changes } });
}

export const runPlayback = () =>
  updateIn("coach", { playback: { isRunning: true, speed: 1, answeredAt: null } });

export const pausePlayback = () => changePlayback({ isRunning: false });

export const runOrPausePlayback = () =>
  changePlayback({ isRunning: !state.coach.playback?.isRunning });

export function changePlaybackSpeed() {
  const index = SPEEDS.indexOf(state.coach.playback?.speed ?? 1);
  changePlayback({ speed: SPEEDS[(index + 1) % SPEEDS.length] });
}

export function closePlayback() {
  if (!state.coach.playback) return;
  updateIn("coach", { playback: null });
  if (state.coach.question?.name === "winning") withdrawQuestion();
  withdrawAdvice();
}

/** Tells whether the move that is pointed out is the coach's answer for this very position. */
export const hasWinningMove = () =>
  state.coach.advice !== null && state.coach.playback?.answeredAt === (positionId() ?? "");

/** Asks for the winning move of each position that the playback reaches. */
export function followPlayback() {
  const { playback, question } = state.coach;
  if (playback && !question && positionId() && !hasWinningMove()) ask("winning");
}

/**
 * Points out the winning move, or ends the playback and says why there is none.
 * @param {WinningMove} answer
 */
export function takeWinningMove({ verdict, move, combination }) {
  if (!move || !combination) {
    closePlayback();
    const key = verdict === "lost" ? "show.lost" : "show.unknown";
    if (state.game?.moves) offer(key, "coach.rescue", () => ask("rescue"));
    else tell(key);
    return;
  }
  changePlayback({ answeredAt: positionId() });
  const shown = state.coach.advice?.move;
  // If this move continues the combination on show, keep that combination's caption.
  const goesOn =
    shown?.source === move.source &&
    shown.target === move.target &&
    shown.cards.length === move.cards.length;
  if (!goesOn) advise(combination, state.game?.moves ?? 0);
}

export function playWinningMove() {
  const { advice } = state.coach;
  if (advice && hasWinningMove()) playShownMove(advice.move, { by: "coach" });
}

/** Plays one move, and pauses. */
export function stepPlayback() {
  pausePlayback();
  playWinningMove();
}
