/**
 * The covered cards of the waste, in rows that read like text, oldest first. Each keeps its place
 * in its row while others come and go.
 */

import { indexExtent } from "../../../art/deck.js";

/** @import {Box, Point, Size} from "../geometry.js" */

/** An upright table always has room to show this many, the top card included. */
const READABLE_CARDS = 30;
// In card heights: rows lie no further apart than this.
const LOOSEST_ROW = 1.08;
const BURIED_EDGE = 3;

/**
 * The height at which rows of this width show enough cards.
 * @param {number} width
 * @param {Size} card
 * @param {boolean} largeIndex
 */
export function leastRowsHeight(width, card, largeIndex) {
  const rows = Math.ceil((READABLE_CARDS - 1) / perRowOf(width, card, largeIndex));
  return card.height + (rows - 1) * rowStepOf(card, largeIndex);
}

/** @type {(box: Size, card: Size, largeIndex: boolean) => boolean} */
export const showsEnough = (box, card, largeIndex) =>
  box.height >= leastRowsHeight(box.width, card, largeIndex);

/**
 * @param {number} count
 * @param {Box} box
 * @param {Size} card
 * @param {boolean} largeIndex
 * @returns {Point[]} Those that do not fit, the oldest, lie squared up under the first.
 */
export function wasteRows(count, box, card, largeIndex) {
  const perRow = perRowOf(box.width, card, largeIndex);
  const depth = Math.max(box.height - card.height, 0);
  const rows = Math.floor(Math.round(depth) / rowStepOf(card, largeIndex)) + 1;
  const across = (box.width - BURIED_EDGE - card.width) / Math.max(perRow - 1, 1);
  const used = Math.min(rows, Math.ceil(count / perRow));
  const down = Math.min(depth / Math.max(used - 1, 1), card.height * LOOSEST_ROW);

  // Burying a whole row at once moves the others seldom, but only deep trays can spare one.
  const atOnce = (rows - 1) * perRow + 2 >= READABLE_CARDS ? perRow : 1;
  const buried = Math.ceil(Math.max(count - rows * perRow, 0) / atOnce) * atOnce;
  return Array.from({ length: count }, (_, at) => {
    const slot = at - buried;
    if (slot < 0) return { x: box.x, y: box.y };
    return {
      x: box.x + BURIED_EDGE + (slot % perRow) * across,
      y: box.y + Math.floor(slot / perRow) * down,
    };
  });
}

/** @type {(width: number, card: Size, largeIndex: boolean) => number} */
function perRowOf(width, card, largeIndex) {
  const step = Math.ceil(indexExtent(largeIndex).left * card.width);
  return Math.max(Math.floor((width - BURIED_EDGE - card.width) / step), 0) + 1;
}

/** @type {(card: Size, largeIndex: boolean) => number} */
const rowStepOf = (card, largeIndex) => Math.ceil(indexExtent(largeIndex).corner * card.height);
