/** Values that outlast a reload of this tab. Where a browser forbids storage, they do not. */

/**
 * @param {string} name
 * @returns {any} Null if there is none.
 */
export function readFromTab(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value Null removes it.
 */
export function writeToTab(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The page works without it.
  }
}
