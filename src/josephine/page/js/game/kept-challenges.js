/**
 * The challenges that this browser has received: the last for each deal. They are kept apart from
 * the saves, so nothing that a link says can reach the player's records.
 */

import { readChallenge, writeChallenge } from "./challenge.js";
import { recall, remember } from "./device-storage.js";

/** @import {Challenge} from "./challenge.js" */
/** @import {Snapshot} from "../wire.js" */

const NAME = "josephine challenges";
const LAST_SENT = "josephine challenge sent";
const MOST_KEPT = 200;

/** @type {Map<string, Challenge>} By variant and deal, the oldest first. */
const kept = new Map(stored());

/** @param {Snapshot} game */
const keyOf = ({ variant, deal }) => `${variant} ${deal}`;

/** @param {Snapshot} game */
export const challengeTo = (game) => (game.practice ? null : (kept.get(keyOf(game)) ?? null));

/** @type {(key: string, challenge: Challenge) => string} */
const fieldOf = (key, challenge) => `${key}=${writeChallenge(challenge)}`;

/**
 * Remembers the player's own challenge, so that tapping its link does not make them their own
 * rival. A dead end with no name is left out, since a friend's could read the same.
 * @param {Snapshot} game
 * @param {Challenge} challenge
 */
export function noteSent(game, challenge) {
  remember(LAST_SENT, challenge.win || challenge.name ? fieldOf(keyOf(game), challenge) : "");
}

/**
 * @param {Snapshot} game
 * @param {Challenge} challenge
 */
export function keepChallenge(game, challenge) {
  if (fieldOf(keyOf(game), challenge) === recall(LAST_SENT)) return;
  // Another tab may have received some since this one was opened.
  for (const [key, other] of stored()) kept.set(key, other);
  kept.delete(keyOf(game));
  kept.set(keyOf(game), challenge);
  const fields = [...kept].slice(-MOST_KEPT).map(([key, each]) => fieldOf(key, each));
  remember(NAME, fields.join("&"));
}

/** @returns {[string, Challenge][]} */
function stored() {
  return [...new URLSearchParams(recall(NAME) ?? "")].flatMap(([key, field]) => {
    const challenge = readChallenge(field);
    return challenge ? [[key, challenge]] : [];
  });
}
