/** How long things take, in milliseconds. */

/** @import {Settings} from "../wire.js" */

const SLOWNESS = { slow: 1.7, normal: 1, fast: 0.55, instant: 0 };
const calm = matchMedia("(prefers-reduced-motion: reduce)");

let slowness = 1;

export const glideMs = () => 260 * slowness;
export const flipMs = () => 240 * slowness;
export const motionAllowed = () => !calm.matches && slowness > 0;

/** @param {Settings["speed"]} speed */
export function setSpeed(speed) {
  slowness = SLOWNESS[speed];
  document.body.style.setProperty("--glide", `${glideMs()}ms`);
}

/**
 * The pause before each frame after the first.
 * @typedef {(index: number, count: number) => number} Pace
 */

/** @type {Pace} */
export const dealingPace = (index, count) => slowness * (index === 1 ? 180 : 760 / count);

/**
 * Waits for the player's own card to land, and then goes faster the more automatic moves follow.
 * @type {Pace}
 */
export const playingPace = (index, count) =>
  index === 1 ? glideMs() : slowness * Math.max(45, Math.min(170, 2200 / count));
