/**
 * The challenges that this browser has received: the last for each deal. They are kept apart from
 * the saves, so nothing that a link says can reach the player's records.
 */

import { readChallenge, writeChallenge } from "./challenge.js";
import { recall, remember } from "./device-storage.js";

/** @import {Challenge} from "./challenge.js" */
/** @import {Snapshot} from "../wire.js" */

const NAME = "josephine challenges";
const MOST_KEPT = 200;

/** @type {Map<string, Challenge>} By variant and deal, the oldest first. */
const kept = new Map(stored());

/** @param {Snapshot} game */
const keyOf = ({ variant, deal }) => `${variant} ${deal}`;

/** @param {Snapshot} game */
export const challengeTo = (game) => (game.practice ? null : (kept.get(keyOf(game)) ?? null));

/**
 * @param {Snapshot} game
 * @param {Challenge} challenge
 */
export function keepChallenge(game, challenge) {
  // Another tab may have received some since this one was opened.
  for (const [key, other] of stored()) kept.set(key, other);
  kept.delete(keyOf(game));
  kept.set(keyOf(game), challenge);
  const fields = [...kept].slice(-MOST_KEPT).map(([key, each]) => `${key}=${writeChallenge(each)}`);
  remember(NAME, fields.join("&"));
}

/** @returns {[string, Challenge][]} */
function stored() {
  return [...new URLSearchParams(recall(NAME) ?? "")].flatMap(([key, field]) => {
    const challenge = readChallenge(field);
    return challenge ? [[key, challenge]] : [];
  });
}
