/**
 * Works out where everything lies, from the size of the table and of its piles. It touches no DOM.
 */

import { foundationsOf, STOCK, WASTE } from "../game/piles.js";
import { columnFan, lowerStart, numberHeight, tightHeight } from "./layout/columns.js";
import { computeSizes } from "./layout/sizes.js";
import { trayParts, trayShape } from "./layout/tray.js";

/** @import {Piles} from "../game/types.js" */
/** @import {TrayParts} from "./layout/tray.js" */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {Point & {width: number, height: number}} Box
 * @typedef {{width: number, height: number}} Size
 * @typedef {Box & {isTile?: boolean}} Spot A card's place. A tile shows only its rank and suit.
 *
 * @typedef {object} Manner
 * @property {boolean} sideways The stock and waste stand beside the columns, not below them.
 * @property {boolean} leftHanded
 * @property {boolean} largeIndex
 * @property {Size} window
 * @property {number} zoom The most that the browser may have enlarged the page.
 * @property {number} docked The height of the panels below the table.
 * @property {number} floating The height of the panels that lie on it, below the columns.
 * @property {number} ending Their height instead, when the game is over and they lie on the tray.
 *
 * @typedef {object} Geometry
 * @property {Size} size The table's: larger than its room if it has to scroll.
 * @property {Size} card In the columns and on the foundations.
 * @property {boolean} largeIndex
 * @property {boolean} sideways
 * @property {string[][]} tiers The rows of columns.
 * @property {Record<string, Box>} homes Each pile's place. The waste's is its top card's.
 * @property {Record<string, Spot[]>} spots Each card's place.
 * @property {Record<string, number>} layers How high a pile lies, where it overlaps another.
 * @property {Record<string, Box>} zones Where a drop counts as being on a pile.
 * @property {Box} field The space of the columns.
 * @property {TrayParts["mat"]} mat
 * @property {TrayParts["thread"]} thread
 * @property {TrayParts["overflow"]} overflow
 * @property {Box} overlay Panels stand on its lower edge.
 */

// The step between a column's cards where there is room, in card heights.
const LOOSE_FAN = { regular: 0.5, large: 0.78 };
// Notices appear at the foot of the field, so columns reach into it only if they must.
const NOTICE_HEIGHT = 46;
// Beside the columns, the waste moves up above an ending if that leaves it this much height.
const LEAST_TRAY_OVER_ENDING = 140;
const FOUNDATION_OVERLAP = 0.46;
const FOUNDATION_CARDS = 13;
const SUITS = 4;

/**
 * @param {Size} room
 * @param {Piles} piles
 * @param {Manner} manner
 * @returns {Geometry}
 */
export function computeGeometry(room, piles, manner) {
  const { sideways, leftHanded, ending } = manner;
  const { top: y, tray, shape, ...sizes } = computeSizes(room, piles, manner);
  const { size, card, field } = sizes;
  const above = { ...tray, height: tray.height - ending - shape.padding };
  const count = piles[WASTE].length;
  const { stock, stockCard, top, waste, mat, thread, overflow } =
    sideways && ending && above.height >= LEAST_TRAY_OVER_ENDING
      ? trayParts(above, trayShape(above.height, card, { sideways, isCramped: false }), count)
      : trayParts(tray, shape, count);
  if (leftHanded) {
    for (const box of [field, tray, mat, stock, stockCard, top, ...waste, overflow])
      if (box) box.x = size.width - box.x - box.width;
    for (const point of thread) point.x = size.width - point.x;
  }

  const overlay = ending ? tray : field;
  const places = { homes: {}, spots: {}, layers: {}, zones: {} };
  /** @type {Geometry} */
  const geometry = { ...sizes, sideways, mat, thread, overflow, overlay, ...places };
  const rowsMeet = (y + card.height + field.y) / 2;
  placeFoundations(geometry, piles, y, rowsMeet);
  placeColumns(geometry, piles, rowsMeet, manner.floating);

  const thickness = Math.min(card.width / 1600, shape.padding / piles[STOCK].length);
  const inStock = piles[STOCK].map((_, at) => ({ ...stockCard, y: stockCard.y - at * thickness }));
  place(geometry, STOCK, stock, stock, inStock);
  place(geometry, WASTE, top, tray, waste);
  return geometry;
}

/**
 * Returns the box of a pile's top card, or of its place if it is empty.
 * @param {Geometry} geometry
 * @param {string} pile
 */
export const topOf = (geometry, pile) => geometry.spots[pile].at(-1) ?? geometry.homes[pile];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/**
 * @param {Geometry} geometry
 * @param {Piles} piles
 * @param {number} y
 * @param {number} bottom Where their drop zones end.
 */
function placeFoundations(geometry, piles, y, bottom) {
  const { field, card, tiers } = geometry;
  const foundations = foundationsOf(piles);
  // With the columns in two rows the table is narrow, so the foundations of one suit overlap.
  const together = tiers.length > 1 ? foundations.length / SUITS : 1;
  const groups = foundations.length / together;
  const slots = together > 1 ? groups : Math.max(groups, tiers[0].length);
  const pitch = field.width / slots;
  const step = Math.min(card.width * FOUNDATION_OVERLAP, (pitch - card.width) / together + 4);
  const inset = (pitch - card.width - (together - 1) * step) / 2;
  foundations.forEach((pile, index) => {
    const [group, copy] = [Math.floor(index / together), index % together];
    const x = field.x + (group + (slots - groups) / 2) * pitch;
    const home = { x: x + inset + copy * step, y, ...card };
    const spots = piles[pile].map(() => home);
    place(geometry, pile, home, { x, y: 0, width: pitch, height: bottom }, spots);
    geometry.layers[pile] = copy * FOUNDATION_CARDS;
  });
}

/**
 * @param {Geometry} geometry
 * @param {Piles} piles
 * @param {number} top Where their drop zones begin.
 * @param {number} floating
 */
function placeColumns(geometry, piles, top, floating) {
  const { field, card, tiers, largeIndex } = geometry;
  const [uppers, lowers = []] = tiers;
  const slots = Math.max(uppers.length, lowers.length ? 0 : foundationsOf(piles).length);
  const pitch = field.width / slots;
  const height = field.height - floating;
  const gap = numberHeight(card) + 1;
  const loose = card.height * (largeIndex ? LOOSE_FAN.large : LOOSE_FAN.regular);
  const tight = (/** @type {string} */ pile) => tightHeight(piles[pile].length, card, largeIndex);

  uppers.forEach((upper, slot) => {
    const x = field.x + (slot + (slots - uppers.length) / 2) * pitch;
    /** @type {(pile: string, y: number, room: number, from: number, to: number) => void} */
    const spread = (pile, y, room, from, to) => {
      const home = { x: x + (pitch - card.width) / 2, y, ...card };
      const spots = columnFan(piles[pile], room - card.height, loose).map((offset) => ({
        ...home,
        y: y + offset,
      }));
      place(geometry, pile, home, { x, y: from, width: pitch, height: to - from }, spots);
    };
    const [lower, bottom] = [lowers[slot], field.y + field.height];
    if (!lower) {
      const room = Math.min(height, Math.max(field.height - NOTICE_HEIGHT, tight(upper)));
      spread(upper, field.y, room, top, bottom);
      return;
    }
    const start = lowerStart(height, tight(upper) + gap, tight(lower), gap);
    const meet = field.y + start - gap / 2;
    spread(upper, field.y, start - gap, top, meet);
    spread(lower, field.y + start, height - start, meet, bottom);
  });
}

/** @type {(geometry: Geometry, pile: string, home: Box, zone: Box, spots: Spot[]) => void} */
function place(geometry, pile, home, zone, spots) {
  geometry.homes[pile] = rounded(home);
  geometry.zones[pile] = zone;
  geometry.spots[pile] = spots.map(rounded);
}

/**
 * Moves a box's edges to whole pixels, which keeps the art sharp.
 * @param {Spot} spot
 * @returns {Spot}
 */
function rounded({ x, y, width, height, isTile }) {
  const [left, top] = [Math.round(x), Math.round(y)];
  const size = { width: Math.round(x + width) - left, height: Math.round(y + height) - top };
  return { x: left, y: top, ...size, isTile };
}
