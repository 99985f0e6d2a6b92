/** Changing the state, and the one redraw that follows any number of changes. */

import { state } from "./state.js";

/** @import {Groups, Shared} from "./state.js" */

const nextFrame = requestAnimationFrame.bind(window);

let redraw = () => {};
let isStale = false;
let isDrawing = false;

/**
 * Changes fields that belong to no one feature.
 * @param {Partial<Shared>} changes
 */
export function update(changes) {
  if (!differs(state, changes)) return;
  Object.assign(state, changes);
  requestRedraw();
}

/**
 * Changes fields of one feature's group, and keeps its others.
 * @template {keyof Groups} Name
 * @param {Name} name
 * @param {Partial<Groups[Name]>} changes
 */
export function updateIn(name, changes) {
  if (differs(state[name], changes)) update({ [name]: { ...state[name], ...changes } });
}

/** @type {(fields: Record<string, unknown>, changes: object) => boolean} */
const differs = (fields, changes) =>
  Object.entries(changes).some(([name, value]) => value !== fields[name]);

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
