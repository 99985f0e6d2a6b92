/** Small values that the site keeps on this device. Where a browser forbids that, it goes without. */

import { ownName } from "./names.js";

/**
 * Returns the value kept under that name, or null.
 * @param {string} name
 * @returns {any}
 */
export function readNote(name) {
  try {
    return JSON.parse(localStorage.getItem(ownName(name)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function writeNote(name, value) {
  try {
    localStorage.setItem(ownName(name), JSON.stringify(value));
  } catch {
    // The storage is blocked or full.
  }
}
