/** How a game stands. */

/** @import {Snapshot} from "../wire.js" */

/**
 * Returns the value of the hook `body[data-state]`.
 * @param {Snapshot} game
 */
export const outcomeOf = ({ status }) =>
  status === "playing" || status === "won" ? status : "stuck";

/**
 * Tells whether the player won the game: it neither came solved nor was played by the coach.
 * @param {Snapshot} game
 */
export const isOwnWin = ({ status, begun, lesson, watched }) =>
  status === "won" && !watched && (begun || lesson !== null);

/**
 * Tells whether the game is a lesson or a puzzle, after which the player's own game resumes.
 * @param {Snapshot} game
 */
export const isExercise = ({ lesson, puzzle }) => Boolean(lesson || puzzle);
