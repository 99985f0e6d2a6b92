/** How long things take, in milliseconds. */

const calm = matchMedia("(prefers-reduced-motion: reduce)");

export const GLIDE_MS = 260;
export const FLIP_MS = 240;

export const motionAllowed = () => !calm.matches;

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * The pause before each frame after the first.
 * @typedef {(index: number, count: number) => number} Pace
 */

/** @type {Pace} */
export const dealingPace = (index, count) => (index === 1 ? 180 : 760 / count);

/**
 * The player's own card lands first. A long finish then runs faster than a move or two.
 * @type {Pace}
 */
export const playingPace = (index, count) =>
  index === 1 ? GLIDE_MS : Math.max(45, Math.min(170, 2200 / count));
