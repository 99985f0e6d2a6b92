/** Games as addresses. A layout, moves and a challenge go after the #, which no host sees. */

import { readChallenge, writeChallenge } from "./challenge.js";

/** @import {Challenge} from "./challenge.js" */
/** @import {DealBody, GameLink, LinkBody, PuzzleBody} from "../wire.js" */

/** @typedef {{search: string, hash: string}} Address */

/**
 * @param {string} site If empty, the result is a code to paste into "Your own layout".
 * @param {GameLink} link
 * @param {Challenge | null} challenge It goes only with a numbered deal and no moves.
 */
export function addressOf(site, { variant, deal, daily, layout, moves }, challenge) {
  const query = new URLSearchParams({ variant, ...(deal && { deal }), ...(daily && { daily }) });
  const game = String(new URLSearchParams({ ...(layout && { layout }), ...(moves && { moves }) }));
  const rest =
    game.replaceAll("%3A", ":") || (challenge && `challenge=${writeChallenge(challenge)}`);
  return `${site}?${query}${rest ? `#${rest}` : ""}`;
}

/**
 * @param {string} site
 * @param {number} number
 */
export const puzzleAddress = (site, number) => `${site}?puzzle=${number}`;

/**
 * Returns the route and the body that open the game of an address, if it names one.
 * @param {Address} address
 * @returns {["link" | "deal" | "puzzle", LinkBody & DealBody & PuzzleBody] | null}
 */
export function openingOf(address) {
  const fields = fieldsOf(address);
  if (fields.has("puzzle")) return ["puzzle", { id: fields.get("puzzle") || null }];
  const names = ["variant", "deal", "daily", "layout", "moves"];
  const [variant, deal, daily, layout, moves] = names.map((name) => fields.get(name) || null);
  if (layout || moves) return ["link", { variant, deal, daily, layout, moves: moves ?? "" }];
  const challenged = challengeIn(address) !== null;
  return variant || deal ? ["deal", { variant, deal, daily, challenged }] : null;
}

/**
 * Returns the challenge of an address that opens a numbered deal at its start.
 * @param {Address} address
 */
export function challengeIn(address) {
  const fields = fieldsOf(address);
  const isDeal = fields.get("deal") && !["puzzle", "layout", "moves"].some((f) => fields.has(f));
  return isDeal ? readChallenge(fields.get("challenge") ?? "") : null;
}

/**
 * Reads the fields on both sides of the #, which a chat may have percent-encoded with its "=".
 * @param {Address} address
 */
function fieldsOf({ search, hash }) {
  const fields = `${search.replace("%23", "&")}&${hash.slice(1)}`;
  return new URLSearchParams(fields.replace(/&challenge%3D/i, "&challenge="));
}
