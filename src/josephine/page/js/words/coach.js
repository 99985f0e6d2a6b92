/** The coach's findings, in words. */

import { make } from "../dom.js";
import { isFoundation, STOCK, WASTE } from "../game/piles.js";
import { mention, phrase } from "./messages.js";

/** @import {Hint, Review, ShownMove} from "../wire.js" */

/**
 * @param {ShownMove} move
 * @param {boolean} russian The letters on the cards.
 */
export function moveInWords({ source, target, cards, onto }, russian) {
  const place = isFoundation(target) ? "up" : onto ? "onto" : "gap";
  const values = { card: mention(cards[0], russian), onto: mention(onto, russian) };
  return make("span", "move", ...phrase(`move.${source === STOCK ? "draw" : place}`, values));
}

/** @type {(move: ShownMove, russian: boolean) => HTMLElement} */
function withSource(move, russian) {
  const values = { move: moveInWords(move, russian), number: move.source };
  return make(
    "span",
    "",
    ...phrase(`move.from.${move.source === WASTE ? "waste" : "column"}`, values),
  );
}

/**
 * @param {Hint} hint
 * @param {boolean} russian
 */
export const hintInWords = ({ move, purpose, uncovers }, russian) =>
  phrase(`purpose.${purpose}`, {
    move: moveInWords(move, russian),
    card: mention(uncovers, russian),
  });

/**
 * @param {Review} review
 * @param {boolean} russian
 * @returns {HTMLElement[]}
 */
export function findingsInWords({ last, last_winnable, first_lost, turning }, russian) {
  if (turning) {
    const moves = [turning.played, turning.better];
    const areTwins = moves[0].cards[0] === moves[1].cards[0] && moves[0].source !== moves[1].source;
    const [played, better] = moves.map((move) =>
      (areTwins ? withSource : moveInWords)(move, russian),
    );
    return [
      make("p", "finding lost", ...phrase("review.played", { number: first_lost, move: played })),
      make("p", "finding winnable", ...phrase("review.better", { move: better })),
      make("p", "", ...phrase(`review.blame.${turning.blame}`)),
    ];
  }
  const kind = kindOf(last, last_winnable, first_lost);
  return [make("p", "", ...phrase(`review.${kind}`, { from: last_winnable + 1, to: first_lost }))];
}

/**
 * @param {number} last
 * @param {number} lastWinnable
 * @param {number} firstLost
 */
function kindOf(last, lastWinnable, firstLost) {
  if (firstLost === 0) return "never";
  if (lastWinnable === last) return "alive";
  if (lastWinnable < 0) return firstLost > last ? "unknown" : "lost_by";
  return firstLost > last ? "alive_until" : "range";
}
