/** Chooses the size of the cards, and shares the table between the columns and the tray. */

import { columnsOf, foundationsOf, WASTE } from "../../game/piles.js";
import {
  fieldTop,
  leastBottomTray,
  leastSideTray,
  marginOf,
  NARROWEST_CARD,
  needs,
  PITCH,
  sideMarginOf,
  widestCard,
} from "./needs.js";
import { cardOf, FINGER, lanesFor, lanesWithin, trayShape, trayThickness } from "./tray.js";

/** @import {Piles} from "../../game/types.js" */
/** @import {Box, Manner, Size} from "../geometry.js" */
/** @import {Plan} from "./needs.js" */
/** @import {TrayShape} from "./tray.js" */

/**
 * @typedef {object} Sizes
 * @property {Size} size The table's: larger than its room if it has to scroll.
 * @property {Size} card
 * @property {boolean} largeIndex
 * @property {string[][]} tiers
 * @property {number} top Where the foundations lie.
 * @property {Box} field
 * @property {Box} tray
 * @property {TrayShape} shape
 */

const SMALLEST_REGULAR_CARD = 66;
const MOST_COLUMNS_IN_A_ROW = 10;
// Over two rows of columns, each suit's foundations overlap, and all take this many cards' width.
const OVERLAPPED_FOUNDATIONS = 8;
// Cards are sized for a column this deep, and shrink only while a deeper one is on the table.
const USUAL_DEPTH = { regular: 13, large: 9, twoTiers: 12 };
// Cards are sized for the usual waste. Any spare width goes to the tray, up to the ample one.
const WASTE_CARDS = { usual: 30, ample: 56 };
// A panel below the table can leave it lower than this.
const LOW_TABLE = 420;
// What the bars take of a window's height at 100%.
const BARS = { sideways: 54, upright: 99 };
// Zoom and screen density look alike to a page. A window lower than this is taken to be zoomed.
const LOW_WINDOW = 560;

/**
 * @param {Size} room
 * @param {Piles} piles
 * @param {Manner} manner
 * @returns {Sizes}
 */
export function computeSizes(room, piles, manner) {
  // A panel that opens changes the cards' size only if they would not fit.
  const plan = planFor({ ...room, height: room.height + manner.docked }, piles, manner);
  const least = unzoomedWidths(piles, manner);
  const usual = cardOf(Math.max(usualWidth(plan), least.usual));
  const fitting = Math.max(widestCard(plan, room), least.fitting);
  const card = cardOf(Math.min(usual.width, fitting));
  // Piles stay where they are when the cards shrink, unless an ending needs their place.
  const spacing = plan.sideways && plan.ending ? card : usual;
  const size = {
    width: Math.max(room.width, Math.ceil(needs(plan, spacing, true).width)),
    height: Math.max(room.height, Math.ceil(needs(plan, card, true).height)),
  };
  const parts = plan.sideways
    ? withSideTray(plan, size, card, spacing)
    : withBottomTray(plan, size, card);
  const { largeIndex, tiers, table } = plan;
  return { size, card, largeIndex, tiers, top: marginOf(table), ...parts };
}

/**
 * @param {Size} table
 * @param {Piles} piles
 * @param {Manner} manner
 * @returns {Plan}
 */
function planFor(table, piles, { sideways, largeIndex, docked, floating, ending }) {
  const columns = columnsOf(piles);
  const inOneRow = Math.max(columns.length, foundationsOf(piles).length);
  const isSplit =
    !sideways && columns.length > MOST_COLUMNS_IN_A_ROW && table.width / inOneRow < FINGER;
  const half = Math.ceil(columns.length / 2);
  const tiers = isSplit ? [columns.slice(0, half), columns.slice(half)] : [columns];
  const depths = tiers[0].map((_, at) =>
    tiers.reduce((sum, tier) => sum + Math.max(piles[tier[at]]?.length ?? 0, 1), 0),
  );
  const plan = {
    table,
    sideways,
    largeIndex,
    tiers,
    across: isSplit ? Math.max(half, OVERLAPPED_FOUNDATIONS) : inOneRow,
    deepest: Math.max(...depths),
    waste: piles[WASTE].length,
    isCramped: isSplit || (!sideways && table.height - docked < LOW_TABLE),
    floating,
    ending,
    isCrowded: docked + ending > 0,
  };
  plan.largeIndex ||= usualWidth(plan) < SMALLEST_REGULAR_CARD;
  // An offer on the felt may go unanswered, so it takes the waste's room only to avoid scrolling.
  plan.isCrowded ||= floating > 0 && needs(plan, cardOf(NARROWEST_CARD)).height > table.height;
  return plan;
}

/**
 * Finds the cards' width for most of a game: with usual columns, a usual waste and no panel.
 * @param {Plan} plan
 */
function usualWidth(plan) {
  const kind = plan.tiers.length > 1 ? "twoTiers" : plan.largeIndex ? "large" : "regular";
  const noPanel = { floating: 0, ending: 0, isCrowded: false, isCramped: plan.tiers.length > 1 };
  const usual = { ...plan, ...noPanel, deepest: USUAL_DEPTH[kind], waste: WASTE_CARDS.usual };
  return widestCard(usual, plan.table);
}

/**
 * Finds the widths that leave cards as large on the screen as they are without the browser's zoom.
 * @param {Piles} piles
 * @param {Manner} manner
 */
function unzoomedWidths(piles, manner) {
  const { window, zoom, sideways, docked } = manner;
  if (zoom <= 1) return { usual: NARROWEST_CARD, fitting: NARROWEST_CARD };
  const bars = sideways ? BARS.sideways : BARS.upright;
  const table = { width: window.width * zoom, height: window.height * zoom - bars };
  const scale = window.height < LOW_WINDOW ? 1 : zoom;
  const panels = { floating: manner.floating * scale, ending: manner.ending * scale };
  const plan = planFor(table, piles, { ...manner, ...panels });
  const zoomed = (/** @type {number} */ width) => Math.max(Math.ceil(width / zoom), NARROWEST_CARD);
  return {
    usual: zoomed(usualWidth(plan)),
    fitting: zoomed(widestCard(plan, { ...table, height: table.height - docked * scale })),
  };
}

/**
 * @param {Plan} plan
 * @param {Size} size
 * @param {Size} card
 * @param {Size} spacing The card that the piles are spaced for.
 */
function withSideTray(plan, size, card, spacing) {
  const margin = marginOf(plan.table);
  const spare = size.width - needs(plan, spacing).width;
  const isTight = spare < 0;
  const [side, apart] = isTight ? [1, 2] : [sideMarginOf(plan.table), margin];
  const shape = trayShape(size.height - margin, spacing, plan);
  const least = leastSideTray(plan, spacing);
  const lanes = Math.min(lanesFor(shape, WASTE_CARDS.ample), lanesWithin(shape, least + spare));
  const trayWidth = Math.max(trayThickness(shape, lanes), least);
  const room = size.width - 2 * side - trayWidth - apart;
  const width = Math.min(room, plan.across * spacing.width * PITCH.widest);
  const [left, y] = [side + (room - width) / 2, fieldTop(plan, card)];
  return {
    field: { x: left + trayWidth + apart, y, width, height: size.height - margin - y },
    tray: { x: left, y: margin / 2, width: trayWidth, height: shape.length },
    shape,
  };
}

/**
 * Gives the tray the lanes that the waste fills, as far as they fit, and the columns all the rest.
 * @param {Plan} plan
 * @param {Size} size
 * @param {Size} card
 */
function withBottomTray(plan, size, card) {
  const [margin, side] = [marginOf(plan.table), sideMarginOf(plan.table)];
  const width = size.width - 2 * side;
  const shape = trayShape(width, card, plan);
  const least = leastBottomTray(plan, shape);
  const most = least + Math.max(size.height - needs(plan, card).height, 0);
  const lanes = Math.min(lanesFor(shape, plan.waste), lanesWithin(shape, most));
  const height = plan.ending ? least : Math.max(trayThickness(shape, lanes), least);
  const tray = { x: side, y: size.height - margin - height, width, height };
  const y = fieldTop(plan, card);
  return { field: { x: side, y, width, height: tray.y - margin - y }, tray, shape };
}
