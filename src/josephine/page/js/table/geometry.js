/** Where everything lies, from the size of the table and of its piles. It touches no DOM. */

import { indexExtent } from "../../art/deck.js";
import { columnsOf, foundationsOf, STOCK, WASTE } from "../game/piles.js";

/** @import {Card, Piles} from "../game/types.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{width: number, height: number}} Size
 *
 * @typedef {object} Geometry
 * @property {Size} card
 * @property {boolean} largeIndex
 * @property {boolean} sideways The stock and waste stand beside the columns, not below them.
 * @property {Record<string, Point>} homes Each pile's place.
 * @property {Record<string, Point[]>} spots Each card's place.
 * @property {Record<string, Box>} zones Where a drop counts as being on a pile.
 * @property {Box} field The space of the columns.
 * @property {Box} tray The panel under the stock and the waste.
 * @property {Box} browse The button that opens the whole waste.
 */

const CARD_RATIO = 1.4;
const WIDEST_CARD = 220;
const WIDEST_PITCH = 1.28;
const SMALLEST_REGULAR_CARD = 66;
// Cards are sized for a column this long, and shrink only while a longer one is on the table.
const USUAL_COLUMN = { regular: 13, large: 9 };
// Where there is room, a column opens to this many times the index, showing the small suit whole.
const LOOSE_FAN = { regular: 1.55, large: 1.72 };
const FACE_DOWN_FAN = 0.45;
const BROWSE_SIZE = 44;

/**
 * @param {Size} table
 * @param {Piles} piles
 * @param {{sideways: boolean, leftHanded: boolean, largeIndex: boolean}} manner
 * @returns {Geometry}
 */
export function computeGeometry(table, piles, manner) {
  const { sideways, leftHanded } = manner;
  const columns = columnsOf(piles);
  const foundations = foundationsOf(piles);
  const across = Math.max(columns.length, foundations.length);
  const longest = Math.max(...columns.map((column) => piles[column].length));

  const regularWidth = cardWidth(table, across, sideways, false, 0);
  const largeIndex = manner.largeIndex || regularWidth < SMALLEST_REGULAR_CARD;
  const width = cardWidth(table, across, sideways, largeIndex, longest);
  const card = { width, height: Math.round(width * CARD_RATIO) };
  const strip = indexExtent(largeIndex);
  const { top, field, tray, browse, stock, fan } = (sideways ? withSideTray : withBottomTray)(
    table,
    card,
    // From the usual size, so that columns stay where they are when the cards shrink.
    across * cardWidth(table, across, sideways, largeIndex, 0) * WIDEST_PITCH,
  );

  if (leftHanded) {
    for (const box of [field, tray, browse, stock, fan]) box.x = table.width - box.x - box.width;
  }

  const pitch = field.width / across;
  /** @type {(index: number, count: number) => number} */
  const laneX = (index, count) => field.x + (index + (across - count) / 2) * pitch;
  const inset = (pitch - width) / 2;

  /** @type {Geometry} */
  const geometry = {
    card,
    largeIndex,
    sideways,
    field,
    tray,
    browse,
    homes: {},
    spots: {},
    zones: {},
  };
  /** @type {(pile: string, home: Point, zone: Box, offsets: Point[]) => void} */
  const place = (pile, home, zone, offsets) => {
    geometry.homes[pile] = rounded(home);
    geometry.zones[pile] = zone;
    geometry.spots[pile] = offsets.map(({ x, y }) => rounded({ x: home.x + x, y: home.y + y }));
  };

  const rowsMeet = (top + card.height + field.y) / 2;
  foundations.forEach((pile, index) => {
    const x = laneX(index, foundations.length);
    const zone = { x, y: 0, width: pitch, height: rowsMeet };
    place(pile, { x: x + inset, y: top }, zone, stacked(piles[pile].length, 0));
  });
  columns.forEach((pile, index) => {
    const x = laneX(index, columns.length);
    const zone = { x, y: rowsMeet, width: pitch, height: field.y + field.height - rowsMeet };
    const room = field.height - card.height;
    const loose = strip.top * card.height * LOOSE_FAN[largeIndex ? "large" : "regular"];
    const offsets = columnFan(piles[pile], room, loose).map(down);
    place(pile, { x: x + inset, y: field.y }, zone, offsets);
  });

  place(STOCK, stock, stock, stacked(piles[STOCK].length, width / 1600));
  const [room, readable, along] = sideways
    ? [fan.height - card.height, strip.top * card.height, down]
    : [fan.width - width, strip.left * width, rightwards];
  const offsets = wasteFan(piles[WASTE].length, room, readable);
  // Indices are on the left, so the fan cannot be mirrored. It keeps close to the stock instead.
  const shift = leftHanded && !sideways ? room - (offsets.at(-1) ?? 0) : 0;
  place(WASTE, { x: fan.x + shift, y: fan.y }, fan, offsets.map(along));
  return geometry;
}

/**
 * Where a pile's top card lies, or its place if it is empty.
 * @param {Geometry} geometry
 * @param {string} pile
 */
export const topOf = (geometry, pile) => geometry.spots[pile].at(-1) ?? geometry.homes[pile];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * The widest card at which the row fits across, and every index in the longest column shows.
 * @param {Size} table
 * @param {number} across
 * @param {boolean} sideways
 * @param {boolean} largeIndex
 * @param {number} longest
 */
function cardWidth(table, across, sideways, largeIndex, longest) {
  const margin = marginOf(table);
  const gap = largeIndex ? 0.07 : 0.12;
  const lanes = across * (1 + gap) + (sideways ? 1.4 : 0);
  const byWidth = (table.width - 2 * sideMarginOf(table)) / lanes;

  const cards = Math.max(longest, largeIndex ? USUAL_COLUMN.large : USUAL_COLUMN.regular);
  const rows = (sideways ? 2 : 3) + (cards - 1) * indexExtent(largeIndex).top;
  const byHeight = (table.height - margin * (sideways ? 3.2 : 6.2)) / rows / CARD_RATIO;
  return Math.max(8, Math.floor(Math.min(byWidth, byHeight, WIDEST_CARD)));
}

/** @param {Size} table */
const marginOf = (table) => clamp(Math.min(table.width, table.height) * 0.022, 5, 28);

/** @param {Size} table */
const sideMarginOf = (table) => (table.width < 500 ? 3 : marginOf(table));

/**
 * @param {Size} table
 * @param {Size} card
 * @param {number} widest The most that the columns may spread.
 */
function withSideTray(table, card, widest) {
  const margin = marginOf(table);
  const padding = Math.min(card.width * 0.12, margin * 0.7);
  const trayWidth = Math.max(card.width + 2 * padding, BROWSE_SIZE);
  const apart = card.width * 0.16;
  const room = table.width - 2 * sideMarginOf(table) - trayWidth - apart;
  const width = Math.min(room, widest);
  const left = (table.width - width - apart - trayWidth) / 2;
  const y = margin * 2.2 + card.height;
  const tray = {
    x: left,
    y: margin - padding,
    width: trayWidth,
    height: table.height - 2 * (margin - padding),
  };
  const browse = { ...tray, y: tray.y + tray.height - BROWSE_SIZE, height: BROWSE_SIZE };
  return {
    top: margin,
    field: { x: left + trayWidth + apart, y, width, height: table.height - margin - y },
    tray,
    browse,
    stock: { x: left + (trayWidth - card.width) / 2, y: margin, ...card },
    fan: { x: left + (trayWidth - card.width) / 2, y, width: card.width, height: browse.y - y },
  };
}

/**
 * @param {Size} table
 * @param {Size} card
 * @param {number} widest The most that the columns may spread.
 */
function withBottomTray(table, card, widest) {
  const margin = marginOf(table);
  const width = Math.min(table.width - 2 * sideMarginOf(table), widest);
  const left = (table.width - width) / 2;
  const height = Math.max(card.height + 2 * margin, BROWSE_SIZE);
  const tray = { x: left, y: table.height - margin - height, width, height };
  const browse = { ...tray, x: left + width - BROWSE_SIZE, width: BROWSE_SIZE };
  const stock = { x: left + margin, y: tray.y + margin, ...card };
  const fanX = stock.x + card.width + margin * 1.4;
  const y = margin * 2.2 + card.height;
  return {
    top: margin,
    field: { x: left, y, width, height: tray.y - margin - y },
    tray,
    browse,
    stock,
    fan: { x: fanX, y: stock.y, width: browse.x - fanX, height: card.height },
  };
}

/**
 * @param {Card[]} cards
 * @param {number} room How far from the first card the last may lie.
 * @param {number} loose The step between cards when room is no object.
 */
function columnFan(cards, room, loose) {
  const weights = cards.slice(0, -1).map((card) => (card ? 1 : FACE_DOWN_FAN));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const step = Math.min(loose, room / total);
  let offset = 0;
  return cards.map((_, index) => {
    if (index > 0) offset += weights[index - 1] * step;
    return offset;
  });
}

/**
 * As many of the newest cards as can be read; older ones lie squared up beneath them.
 * @param {number} count
 * @param {number} room
 * @param {number} readable
 */
function wasteFan(count, room, readable) {
  const fits = count - 1 <= room / readable;
  const thickness = fits ? 0 : Math.min(readable / 3, room);
  const steps = fits ? count - 1 : Math.floor((room - thickness) / readable);
  const step = steps > 0 ? Math.min(readable * 1.15, (room - thickness) / steps) : 0;
  const squared = count - 1 - steps;
  return Array.from({ length: count }, (_, index) =>
    index < squared
      ? (Math.floor((3 * index) / squared) * thickness) / 3
      : thickness + (index - squared) * step,
  );
}

/**
 * @param {number} count
 * @param {number} thickness Of one card.
 */
const stacked = (count, thickness) =>
  Array.from({ length: count }, (_, index) => ({ x: 0, y: -index * thickness }));

/** @param {number} y */
const down = (y) => ({ x: 0, y });

/** @param {number} x */
const rightwards = (x) => ({ x, y: 0 });

/**
 * Whole pixels keep the art sharp.
 * @param {Point} point
 */
const rounded = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
