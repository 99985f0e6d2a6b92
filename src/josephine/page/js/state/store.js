/** Changing the state, and the one redraw that follows any number of changes. */

import { state } from "./state.js";

/** @import {State} from "./state.js" */

const nextFrame = requestAnimationFrame.bind(window);

let redraw = () => {};
let isStale = false;
let isDrawing = false;

/** @param {Partial<State>} changes */
export function update(changes) {
  const names = /** @type {(keyof State)[]} */ (Object.keys(changes));
  if (names.every((name) => changes[name] === state[name])) return;
  Object.assign(state, changes);
  requestRedraw();
}

/** Has the page redrawn in the next frame. */
export function requestRedraw() {
  if (isStale) return;
  isStale = true;
  // A hidden tab gets no frames.
  if (document.hidden) setTimeout(redrawNow);
  else nextFrame(redrawNow);
}

/** Does the redraw that is due, if one is, without waiting for the frame. */
export function redrawNow() {
  if (!isStale || isDrawing) return;
  isStale = false;
  isDrawing = true;
  try {
    redraw();
  } finally {
    isDrawing = false;
  }
}

/** @param {() => void} draw Makes the page follow the state. */
export function startRedrawing(draw) {
  redraw = draw;
  requestRedraw();
  redrawNow();
}
