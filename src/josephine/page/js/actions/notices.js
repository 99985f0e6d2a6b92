/** Telling the player something, in the line over the table. */

import { update, updateIn } from "../state/store.js";

/** @import {ApiError} from "../game/api-error.js" */
/** @import {Message} from "../state/state.js" */

/**
 * @param {string} key
 * @param {Message["values"]} [values]
 */
export const tell = (key, values) => update({ notice: { key, values } });

/**
 * Shows a message with a link after it.
 * @param {string} key
 * @param {string} label The link's key.
 * @param {() => unknown} act
 * @param {Message["values"]} [values]
 */
export function offer(key, label, act, values) {
  const accept = () => {
    clearNotice();
    act();
  };
  update({ notice: { key, values, offer: { label, accept } } });
}

/** @param {ApiError | null} error */
export function explain(error) {
  if (error) update({ notice: { error } });
  if (error?.reason) update({ sound: { after: "refusal" } });
}

/**
 * Refuses a gesture without asking `App`.
 * @param {string} code The end of a `refusal.` message's key.
 */
export function refuse(code) {
  update({ notice: { key: `refusal.${code}` }, sound: { after: "refusal" } });
}

export const clearNotice = () => update({ notice: null });

export const dismissTrouble = () => updateIn("saves", { trouble: null });
