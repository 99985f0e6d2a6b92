/** Calls to `App`. A call is repeated until it is answered. */

import { ApiError } from "../game/api-error.js";
import { pause } from "../game/time.js";
import { updateIn } from "../state/store.js";
import { transport } from "../transport/chosen.js";

/** @import {Routes} from "../wire.js" */

/**
 * @typedef {object} CallOptions
 * @property {string} [id] The game's, for a route that has {game_id} in its name.
 * @property {string} [key] Made afresh if none is given.
 * @property {boolean} [patient] The answer may take any time.
 * @property {boolean} [once] Fail with "no_answer" rather than repeat it.
 */

const RETRY_MS = 700;
const MOST_TRIES_WHILE_BUSY = 20;

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Resolves to the answer, or throws an `ApiError`. Repeating is safe: every copy has the same key,
 * and a turn also names its revision.
 * @template {keyof Routes} Route
 * @param {Route} route
 * @param {Routes[Route]["body"]} body
 * @param {CallOptions} [options]
 * @returns {Promise<Routes[Route]["answer"]>}
 */
export async function call(route, body, { id = "", key = newKey(), patient, once } = {}) {
  for (let tries = 1; ; tries++) {
    const answer = await transport.send(route.replace("{game_id}", id), body, key, { patient });
    if (!answer && once) throw new ApiError({ error: "no_answer" });
    updateIn("device", { isOnline: answer !== null });
    if (answer && answer.status < 400) return answer.body;
    const mayPass = answer?.body.error === "busy" && !once && tries < MOST_TRIES_WHILE_BUSY;
    if (answer && !mayPass) throw new ApiError(answer.body, tries > 1);
    await pause(RETRY_MS);
  }
}
