/** Works out how much table cards of a given size need. */

import { numberHeight, tightHeight } from "./columns.js";
import { cardOf, lanesFor, trayShape, trayThickness, USUAL_LANES } from "./tray.js";

/** @import {Size} from "../geometry.js" */
/** @import {TrayShape} from "./tray.js" */

/**
 * @typedef {object} Plan What has to fit.
 * @property {Size} table
 * @property {boolean} sideways
 * @property {boolean} largeIndex
 * @property {string[][]} tiers The rows of columns.
 * @property {number} across How many cards lie side by side.
 * @property {number} deepest The most cards that lie one below another.
 * @property {number} waste How many cards it holds.
 * @property {boolean} isCramped The columns cannot spare the height for larger cards in the tray.
 * @property {number} floating The height of the panels below the columns.
 * @property {number} ending The height of the panels that take the tray's place.
 * @property {boolean} isCrowded A panel needs the room, so the waste may give up its tiles.
 */

const WIDEST_CARD = 220;
/** Rather than have narrower cards, the table scrolls. */
export const NARROWEST_CARD = 24;
const ENDING_WIDTH = { least: 304, share: 0.36, most: 420 };
/** From one column to the next, in card widths. */
export const PITCH = { regular: 1.07, large: 1.04, tight: 1.01, widest: 1.28 };
// The share of an index's height that must show for it to be read.
const TIGHT_INDEX = 0.9;
const SHORTEST_SIDE_TRAY = 170;

/**
 * Finds the greatest width of card at which the plan fits the room.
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
 * Returns the least table that holds the plan with cards of this size.
 * @param {Plan} plan
 * @param {Size} card
 * @param {boolean} [isTight] Give up every gap that can be spared.
 * @returns {Size}
 */
export function needs(plan, card, isTight = false) {
  const { table, largeIndex, across } = plan;
  const margin = marginOf(table);
  const pitch = isTight ? PITCH.tight : largeIndex ? PITCH.large : PITCH.regular;
  const width = across * card.width * pitch + (isTight ? 2 : 2 * sideMarginOf(table));

  const below = plan.tiers.length - 1;
  const fanned = (plan.deepest - below - 1) * (isTight ? TIGHT_INDEX : 1) + 1;
  const columns =
    tightHeight(fanned, card, largeIndex) + below * (card.height + numberHeight(card));
  const height = fieldTop(plan, card) + columns + plan.floating + margin;
  if (plan.sideways) {
    return {
      width: width + leastSideTray(plan, card) + (isTight ? 2 : margin),
      height: Math.max(height, SHORTEST_SIDE_TRAY + margin),
    };
  }
  const shape = trayShape(Math.max(table.width, width) - 2 * sideMarginOf(table), card, plan);
  return { width, height: height + leastBottomTray(plan, shape) + margin };
}

/**
 * Returns the least width of a tray beside the columns. It does not follow the waste, or the
 * columns would move about during play.
 * @param {Plan} plan
 * @param {Size} card
 */
export function leastSideTray(plan, card) {
  const length = Math.max(plan.table.height - marginOf(plan.table), SHORTEST_SIDE_TRAY);
  return Math.max(trayThickness(trayShape(length, card, plan), USUAL_LANES), endingWidth(plan));
}

/**
 * Returns the least height of a tray below the columns.
 * @param {Plan} plan
 * @param {TrayShape} shape
 */
export function leastBottomTray({ isCrowded, waste, ending }, shape) {
  const lanes = isCrowded ? 0 : Math.min(lanesFor(shape, waste), USUAL_LANES);
  return Math.max(trayThickness(shape, lanes), ending);
}

/** @param {Plan} plan */
const endingWidth = ({ ending, table }) =>
  ending && clamp(table.width * ENDING_WIDTH.share, ENDING_WIDTH.least, ENDING_WIDTH.most);

/** @type {(plan: Plan, card: Size) => number} */
export const fieldTop = ({ table }, card) => marginOf(table) + card.height + numberHeight(card) + 1;

/** @param {Size} table */
export const marginOf = (table) => clamp(Math.min(table.width, table.height) * 0.018, 5, 24);

/** @param {Size} table */
export const sideMarginOf = (table) => (table.width < 700 ? 3 : marginOf(table) / 2);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
