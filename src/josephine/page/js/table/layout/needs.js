/** How much table cards of a given size need. */

import { TIER_GAP, tightHeight } from "./columns.js";
import { leastBottomTrayHeight, leastSideTray, slimTrayHeight } from "./tray.js";

/** @import {Size} from "../geometry.js" */

/**
 * @typedef {object} Plan What has to fit.
 * @property {Size} table
 * @property {boolean} sideways
 * @property {boolean} largeIndex
 * @property {string[][]} tiers The rows of columns.
 * @property {number} across How many cards lie side by side.
 * @property {number} lane The most cards that lie one below another.
 * @property {number} floating The height of the panels below the columns.
 * @property {number} ending The height of the panels that take the tray's place.
 * @property {boolean} isCrowded A panel is open, so the waste may give up rows.
 */

const CARD_RATIO = 1.4;
const WIDEST_CARD = 220;
/** Rather than have narrower cards, the table scrolls. */
export const NARROWEST_CARD = 24;
const ENDING_WIDTH = { least: 304, share: 0.36, most: 420 };
/** From one column to the next, in card widths. */
export const PITCH = { regular: 1.07, large: 1.04, tight: 1.01, widest: 1.28 };
// The part of an index that is ink.
const TIGHT_INDEX = 0.9;

/**
 * @param {Plan} plan
 * @param {Size} room
 */
export function widestCard(plan, room) {
  let width = Math.min(WIDEST_CARD, Math.floor(room.width / plan.across));
  for (; width > NARROWEST_CARD; width--) {
    const needed = needs(plan, cardOf(width));
    if (needed.width <= room.width && needed.height <= room.height) return width;
  }
  return NARROWEST_CARD;
}

/**
 * The least table for these cards.
 * @param {Plan} plan
 * @param {Size} card
 * @param {boolean} [isTight] Give up every gap that can be spared.
 * @returns {Size}
 */
export function needs(plan, card, isTight = false) {
  const { table, largeIndex, across, ending } = plan;
  const margin = marginOf(table);
  const pitch = isTight ? PITCH.tight : largeIndex ? PITCH.large : PITCH.regular;
  const width = across * card.width * pitch + (isTight ? 2 : 2 * sideMarginOf(table));

  const below = plan.tiers.length - 1;
  const fanned = (plan.lane - below - 1) * (isTight ? TIGHT_INDEX : 1) + 1;
  const columns = tightHeight(fanned, card, largeIndex) + below * (1 + TIER_GAP) * card.height;
  const height = fieldTop(plan, card) + columns + plan.floating + margin;
  if (plan.sideways) {
    const tray = leastSideTray(card, isTight);
    return {
      width: width + Math.max(tray.width, endingWidth(plan)) + (isTight ? 2 : margin / 2),
      height: Math.max(height, tray.height + margin),
    };
  }
  const tray = leastTrayHeight(plan, Math.max(table.width, width) - 2 * sideMarginOf(table), card);
  return { width, height: height + Math.max(tray, ending) + margin };
}

/** @type {(plan: Plan, width: number, card: Size) => number} */
export const leastTrayHeight = ({ isCrowded, largeIndex }, width, card) =>
  isCrowded ? slimTrayHeight(card) : leastBottomTrayHeight(width, card, largeIndex);

/** @param {Plan} plan */
export const endingWidth = ({ ending, table }) =>
  ending && clamp(table.width * ENDING_WIDTH.share, ENDING_WIDTH.least, ENDING_WIDTH.most);

/** @type {(plan: Plan, card: Size) => number} */
export const fieldTop = ({ table }, card) => marginOf(table) * 2.2 + card.height;

/** @param {number} width */
export const cardOf = (width) => ({ width, height: Math.round(width * CARD_RATIO) });

/** @param {Size} table */
export const marginOf = (table) => clamp(Math.min(table.width, table.height) * 0.018, 5, 24);

/** @param {Size} table */
export const sideMarginOf = (table) => (table.width < 700 ? 3 : marginOf(table) / 2);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
