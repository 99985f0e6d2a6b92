/** How large the cards are, and how the table is shared between the columns and the tray. */

import { columnsOf, foundationsOf } from "../../game/piles.js";
import { TIER_GAP, tightHeight } from "./columns.js";
import { leastBottomTrayHeight, leastSideTray } from "./tray.js";

/** @import {Piles} from "../../game/types.js" */
/** @import {Box, Manner, Size} from "../geometry.js" */

/**
 * @typedef {object} Plan
 * @property {Size} table
 * @property {boolean} sideways
 * @property {boolean} largeIndex
 * @property {string[][]} tiers The rows of columns.
 * @property {number} across How many cards lie side by side.
 * @property {number} longest The most cards in one lane.
 *
 * @typedef {object} Sizes
 * @property {Size} size The table's: larger than its room if it has to scroll.
 * @property {Size} card
 * @property {boolean} largeIndex
 * @property {string[][]} tiers
 * @property {number} top Where the foundations lie.
 * @property {Box} field
 * @property {Box} tray
 */

const CARD_RATIO = 1.4;
const WIDEST_CARD = 220;
// Rather than have narrower cards, the table scrolls.
const NARROWEST_CARD = 24;
const SMALLEST_REGULAR_CARD = 66;
const FINGER = 44;
const MOST_COLUMNS_IN_A_ROW = 10;
// Under two rows of columns, each suit's foundations overlap, and all take this many cards' width.
const OVERLAPPED_FOUNDATIONS = 8;
// In card widths.
const PITCH = { regular: 1.07, large: 1.04, tight: 1.01, widest: 1.28 };
const WIDEST_SIDE_TRAY = 4.2;
// Cards are sized for a lane this long, and shrink only while a longer one is on the table.
const USUAL_LANE = { regular: 13, large: 9, twoTiers: 16 };
// The part of an index that is ink.
const TIGHT_INDEX = 0.9;
// The waste's part of the height that is left over.
const TRAY_SHARE = 0.27;
// What the bars take of a window's height at 100%.
const BARS = { sideways: 54, upright: 99 };
// A window this low may be a zoomed one. A taller one is taken for a dense screen.
const LOW_WINDOW = 560;

/**
 * @param {Size} room
 * @param {Piles} piles
 * @param {Manner} manner
 * @returns {Sizes}
 */
export function computeSizes(room, piles, manner) {
  const { docked, floating } = manner;
  // A panel that opens changes the cards' size only if they would not fit.
  const plan = planFor({ ...room, height: room.height + docked }, piles, manner);
  const least = unzoomedWidths(piles, manner);
  const usual = cardOf(Math.max(usualWidth(plan), least.usual));
  const fitting = widestCard(plan, room, plan.longest, floating);
  const card = cardOf(Math.min(usual.width, Math.max(fitting, least.fitting)));

  const tight = needs(plan, card, plan.longest, floating, true);
  const size = {
    width: Math.max(room.width, Math.ceil(needs(plan, usual, 0, 0, true).width)),
    height: Math.max(room.height, Math.ceil(tight.height)),
  };
  const margin = marginOf(plan.table);
  const y = fieldTop(plan, card);
  const parts = plan.sideways
    ? withSideTray(plan, size, usual, y)
    : withBottomTray(plan, size, card, usual, floating);
  return { size, card, largeIndex: plan.largeIndex, tiers: plan.tiers, top: margin, ...parts };
}

/**
 * @param {Size} table
 * @param {Piles} piles
 * @param {Manner} manner
 * @returns {Plan}
 */
function planFor(table, piles, { sideways, largeIndex }) {
  const columns = columnsOf(piles);
  const inOneRow = Math.max(columns.length, foundationsOf(piles).length);
  const isSplit =
    !sideways && columns.length > MOST_COLUMNS_IN_A_ROW && table.width / inOneRow < FINGER;
  const half = Math.ceil(columns.length / 2);
  const tiers = isSplit ? [columns.slice(0, half), columns.slice(half)] : [columns];
  const lanes = tiers[0].map((_, lane) =>
    tiers.reduce((sum, tier) => sum + Math.max(piles[tier[lane]]?.length ?? 0, 1), 0),
  );
  const across = isSplit ? Math.max(half, OVERLAPPED_FOUNDATIONS) : inOneRow;
  const plan = { table, sideways, largeIndex, tiers, across, longest: Math.max(...lanes) };
  return usualWidth(plan) < SMALLEST_REGULAR_CARD ? { ...plan, largeIndex: true } : plan;
}

/**
 * The widths that leave cards as large on the screen as they are without the browser's zoom.
 * @param {Piles} piles
 * @param {Manner} manner
 */
function unzoomedWidths(piles, manner) {
  const { window, zoom, sideways, docked, floating } = manner;
  if (zoom <= 1) return { usual: NARROWEST_CARD, fitting: NARROWEST_CARD };
  const bars = sideways ? BARS.sideways : BARS.upright;
  const table = { width: window.width * zoom, height: window.height * zoom - bars };
  const plan = planFor(table, piles, manner);
  const panels = window.height < LOW_WINDOW ? 1 : zoom;
  const room = { ...table, height: table.height - docked * panels };
  const zoomed = (/** @type {number} */ width) => Math.max(Math.ceil(width / zoom), NARROWEST_CARD);
  return {
    usual: zoomed(usualWidth(plan)),
    fitting: zoomed(widestCard(plan, room, plan.longest, floating * panels)),
  };
}

/** @param {Plan} plan */
const usualWidth = (plan) => widestCard(plan, plan.table, usualLane(plan), 0);

/** @param {Plan} plan */
function usualLane({ tiers, largeIndex }) {
  if (tiers.length > 1) return USUAL_LANE.twoTiers;
  return largeIndex ? USUAL_LANE.large : USUAL_LANE.regular;
}

/**
 * @param {Plan} plan
 * @param {Size} room
 * @param {number} lane How many cards the longest lane has.
 * @param {number} floating
 */
function widestCard(plan, room, lane, floating) {
  let width = Math.min(WIDEST_CARD, Math.floor(room.width / plan.across));
  for (; width > NARROWEST_CARD; width--) {
    const needed = needs(plan, cardOf(width), lane, floating, false);
    if (needed.width <= room.width && needed.height <= room.height) return width;
  }
  return NARROWEST_CARD;
}

/**
 * The least table for these cards.
 * @param {Plan} plan
 * @param {Size} card
 * @param {number} lane How many cards the longest lane has.
 * @param {number} floating
 * @param {boolean} isTight Give up every gap that can be spared.
 * @returns {Size}
 */
function needs(plan, card, lane, floating, isTight) {
  const { table, largeIndex, across } = plan;
  const margin = marginOf(table);
  const pitch = isTight ? PITCH.tight : largeIndex ? PITCH.large : PITCH.regular;
  const width = across * card.width * pitch + (isTight ? 2 : 2 * sideMarginOf(table));

  const below = plan.tiers.length - 1;
  const fanned = (lane - below - 1) * (isTight ? TIGHT_INDEX : 1) + 1;
  const columns = tightHeight(fanned, card, largeIndex) + below * (1 + TIER_GAP) * card.height;
  const height = fieldTop(plan, card) + columns + floating + margin;
  if (plan.sideways) {
    const tray = leastSideTray(card, isTight);
    return {
      width: width + tray.width + (isTight ? 2 : margin / 2),
      height: Math.max(height, tray.height + margin),
    };
  }
  const trayWidth = Math.max(table.width, width) - 2 * sideMarginOf(table);
  return { width, height: height + leastBottomTrayHeight(trayWidth, card, largeIndex) + margin };
}

/**
 * @param {Plan} plan
 * @param {Size} size
 * @param {Size} usual The usual card, so that piles stay where they are when the cards shrink.
 * @param {number} y
 */
function withSideTray(plan, size, usual, y) {
  const margin = marginOf(plan.table);
  const spare = size.width - needs(plan, usual, 0, 0, false).width;
  const isTight = spare < 0;
  const [side, apart] = isTight ? [1, 2] : [sideMarginOf(plan.table), margin / 2];
  const least = leastSideTray(usual, isTight).width;
  const trayWidth = clamp(usual.width * WIDEST_SIDE_TRAY, least, least + Math.max(spare, 0));
  const room = size.width - 2 * side - trayWidth - apart;
  const width = Math.min(room, plan.across * usual.width * PITCH.widest);
  const left = side + (room - width) / 2;
  return {
    field: { x: left + trayWidth + apart, y, width, height: size.height - margin - y },
    tray: { x: left, y: margin / 2, width: trayWidth, height: size.height - margin },
  };
}

/**
 * @param {Plan} plan
 * @param {Size} size
 * @param {Size} card
 * @param {Size} usual
 * @param {number} floating
 */
function withBottomTray(plan, size, card, usual, floating) {
  const [margin, side] = [marginOf(plan.table), sideMarginOf(plan.table)];
  const width = size.width - 2 * side;
  const wanted =
    (plan.table.height - needs(plan, usual, usualLane(plan), 0, false).height) * TRAY_SHARE;
  const spare = size.height - needs(plan, card, plan.longest, floating, false).height;
  const extra = Math.max(Math.min(wanted, spare), 0);
  const height = leastBottomTrayHeight(width, card, plan.largeIndex) + extra;
  const tray = { x: side, y: size.height - margin - height, width, height };
  const y = fieldTop(plan, card);
  return { field: { x: side, y, width, height: tray.y - margin - y }, tray };
}

/** @type {(plan: Plan, card: Size) => number} */
const fieldTop = ({ table }, card) => marginOf(table) * 2.2 + card.height;

/** @param {number} width */
const cardOf = (width) => ({ width, height: Math.round(width * CARD_RATIO) });

/** @param {Size} table */
const marginOf = (table) => clamp(Math.min(table.width, table.height) * 0.018, 5, 24);

/** @param {Size} table */
const sideMarginOf = (table) => (table.width < 700 ? 3 : marginOf(table) / 2);

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
