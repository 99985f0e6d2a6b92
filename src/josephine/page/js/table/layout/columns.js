/** How the cards of a column spread, and how two columns share the height of the table. */

import { indexHeight } from "../../../art/deck.js";

/** @import {Card} from "../../game/types.js" */
/** @import {Size} from "../geometry.js" */

const FACE_DOWN_FAN = 0.45;

/**
 * Returns the height of the strip above a column in which its number stands.
 * @param {Size} card
 */
export const numberHeight = (card) => Math.round(Math.min(Math.max(card.width * 0.2, 15), 26));

/**
 * Returns the least height at which every index of a column shows.
 * @param {number} count
 * @param {Size} card
 * @param {boolean} largeIndex
 */
export const tightHeight = (count, card, largeIndex) =>
  card.height * (1 + Math.max(count - 1, 0) * indexHeight(largeIndex));

/**
 * Returns how far below the first card each one lies.
 * @param {Card[]} cards
 * @param {number} room The greatest offset that the last card may have.
 * @param {number} loose The step between cards where there is ample room.
 */
export function columnFan(cards, room, loose) {
  const weights = cards.slice(0, -1).map((card) => (card ? 1 : FACE_DOWN_FAN));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const step = Math.min(loose, Math.max(room, 0) / total);
  let offset = 0;
  return cards.map((_, index) => {
    if (index > 0) offset += weights[index - 1] * step;
    return offset;
  });
}

/**
 * Finds where the lower of two stacked columns starts: half way, unless one of them needs more.
 * @param {number} height The room for both.
 * @param {number} upper The least height of the upper column, with the gap below it.
 * @param {number} lower The least height of the lower one.
 * @param {number} gap
 */
export function lowerStart(height, upper, lower, gap) {
  if (upper + lower > height) return (height * upper) / (upper + lower);
  return Math.min(Math.max((height + gap) / 2, upper), height - lower);
}
