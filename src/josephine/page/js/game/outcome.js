/** How a game stands. */

/** @import {Snapshot} from "../wire.js" */

/**
 * The value of the hook `body[data-state]`.
 * @param {Snapshot} game
 */
export const outcomeOf = ({ status }) =>
  status === "playing" || status === "won" ? status : "stuck";

/**
 * Whether it is won, and neither came finished in a link nor was played out by the coach.
 * @param {Snapshot} game
 */
export const isOwnWin = ({ status, begun, lesson, watched }) =>
  status === "won" && !watched && (begun || lesson !== null);

/**
 * Whether it is a lesson or a puzzle, which the game in hand waits behind.
 * @param {Snapshot} game
 */
export const isExercise = ({ lesson, puzzle }) => Boolean(lesson || puzzle);
