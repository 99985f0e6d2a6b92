/**
 * Lays out the tray, which holds the stock and the waste.
 *
 * The tray is made of lanes. The first holds the stock, the waste's top card and a fan of the next
 * four. Older cards are tiles, which show only a rank and a suit. They go on from the end of the
 * fan, turning into the next lane at each edge, so that every card touches the one drawn before it.
 * Under the columns the lanes run across the screen, and beside them they run up it. Either way the
 * stock is at the bottom left.
 */

/** @import {Box, Point, Size, Spot} from "../geometry.js" */

/**
 * @typedef {object} TrayShape Sizes that do not depend on how many cards the waste holds.
 * @property {boolean} sideways
 * @property {number} length Of a lane.
 * @property {Size} card The stock's cards and the waste's top card.
 * @property {number} padding
 * @property {number} turn The room at each end of a lane, in which the thread turns.
 * @property {number} gap Between two lanes.
 * @property {number} firstLane Its thickness.
 * @property {number} tileLane The thickness of each further lane, with the gap before it.
 * @property {number} perLane How many tiles a lane holds.
 *
 * @typedef {object} TrayParts
 * @property {Box} stock All that can be tapped to draw.
 * @property {Box} stockCard
 * @property {Box} top The place of the waste's top card.
 * @property {Spot[]} waste Oldest first.
 * @property {Box} mat What lies under the stock and the waste, and grows with the waste.
 * @property {Point[]} thread A line through the covered cards in order, which shows at the turns.
 * @property {(Box & {count: number}) | null} overflow Covers the oldest cards, if they do not fit.
 */

/** The least size of a touch target, in pixels. */
export const FINGER = 44;
/** With the first lane, this many lanes of tiles hold 30 cards on the narrowest phone. */
export const USUAL_LANES = 2;
/** How many cards lie in the fan beside the waste's top card. */
export const FANNED = 4;
const CARD_RATIO = 1.4;
// The first lane's length, in widths of its cards: with room to spare, and at the least.
const LANE_IN_CARDS = { easy: 6.6, least: 5.4 };
// Small cards are enlarged in the tray, up to this width, or by this much on an upright tablet.
const ENLARGED_CARD = 64;
const ENLARGED_ON_TABLET = 1.25;
// The least and the ample length of a tile, how many a lane should hold, and its proportions.
const TILE = { least: 20, ample: 28, fewest: 14, most: 21, ratio: 1.52 };
// What shows of a fanned card: of its width in an upright tray, and of its height in a sideways
// one.
const FAN_STEP = { upright: 0.74, sideways: 0.7 };
// How far a fanned tile reaches under the card before it.
const TUCK = 3;

/** @param {number} width */
export const cardOf = (width) => ({ width, height: Math.round(width * CARD_RATIO) });

/**
 * Works out the sizes in a tray of this length.
 * @param {number} length
 * @param {Size} columnCard
 * @param {{sideways: boolean, isCramped: boolean}} manner A cramped table does not enlarge cards.
 * @returns {TrayShape}
 */
export function trayShape(length, columnCard, { sideways, isCramped }) {
  const most = Math.max(ENLARGED_CARD, sideways ? 0 : columnCard.width * ENLARGED_ON_TABLET);
  const enlarged = isCramped ? 0 : Math.min(length / LANE_IN_CARDS.easy, most);
  const width = Math.min(Math.max(columnCard.width, enlarged), length / LANE_IN_CARDS.least);
  const card = cardOf(Math.floor(width));
  const padding = Math.round(Math.min(card.width * 0.08, 9));
  const turn = Math.max(8, Math.round(length * 0.02));
  const gap = Math.round(turn * 0.6);
  const inside = length - 2 * turn;
  const fitting = Math.max(Math.floor(inside / TILE.ample), TILE.fewest);
  const perLane = Math.min(fitting, TILE.most, Math.floor(inside / TILE.least));
  return {
    sideways,
    length,
    card,
    padding,
    turn,
    gap,
    firstLane: Math.max((sideways ? card.width : card.height) + 2 * padding, FINGER),
    tileLane: Math.round((inside / perLane) * TILE.ratio) + gap,
    perLane,
  };
}

/** @type {(shape: TrayShape, lanes: number) => number} With this many lanes of tiles. */
export const trayThickness = ({ firstLane, tileLane }, lanes) => firstLane + lanes * tileLane;

/** @type {(shape: TrayShape, count: number) => number} Counts the lanes of tiles in a waste. */
export const lanesFor = ({ perLane }, count) =>
  Math.ceil(Math.max(count - 1 - FANNED, 0) / perLane);

/** @type {(shape: TrayShape, thickness: number) => number} Counts the lanes of tiles that fit. */
export const lanesWithin = ({ firstLane, tileLane }, thickness) =>
  Math.max(Math.floor((thickness - firstLane + 0.5) / tileLane), 0);

/**
 * Places the stock and a waste of `count` cards.
 * @param {Box} tray
 * @param {TrayShape} shape
 * @param {number} count
 * @returns {TrayParts}
 */
export function trayParts(tray, shape, count) {
  const lanes = lanesWithin(shape, shape.sideways ? tray.width : tray.height);
  const { stock, stockCard, top, fan } = firstLaneOf(shape);
  const places = [top, ...fan, ...tilesOf(shape, lanes)];
  const overflows = count > places.length;
  // The button that covers the oldest cards takes two places, unless one is wide enough.
  const isNarrow = places[places.length - 1].width < FINGER;
  const spare = overflows ? places.splice(isNarrow ? -2 : -1) : [];
  const shown = places.slice(0, count);
  const buried = Array(count - shown.length).fill({ ...spare[0], isTile: true });

  /** @type {(box: Spot) => Spot} */
  const onTable = ({ x, y, width, height, isTile }) =>
    shape.sideways
      ? {
          x: tray.x + tray.width - y - height,
          y: tray.y + tray.height - x - width,
          width: height,
          height: width,
          isTile,
        }
      : { x: tray.x + x, y: tray.y + tray.height - y - height, width, height, isTile };
  const thread = threadThrough([...shown.slice(1), ...spare], shape).map((point) =>
    onTable({ ...point, width: 0, height: 0 }),
  );
  const used = around([stock, top, ...shown]);
  const mat = { ...used, width: used.width + shape.padding };
  if (used.height > shape.firstLane) {
    Object.assign(mat, { width: shape.length, height: used.height + shape.gap / 2 });
  }
  return {
    mat: onTable(mat),
    stock: onTable(stock),
    stockCard: onTable(stockCard),
    top: onTable(top),
    waste: [...shown, ...buried].reverse().map(onTable),
    thread,
    overflow: overflows ? { ...onTable(around(spare)), count: buried.length } : null,
  };
}

/**
 * Returns the least box that holds all of these.
 * @param {Box[]} boxes
 * @returns {Box}
 */
function around(boxes) {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

// From here on, x runs along a lane from the stock's end, and y across the lanes from the first.

/** @param {TrayShape} shape */
function firstLaneOf({ sideways, length, card, padding, turn, firstLane }) {
  const [along, across] = sideways ? [card.height, card.width] : [card.width, card.height];
  const way = sideways ? "sideways" : "upright";
  const stockCard = { x: padding, y: (firstLane - across) / 2, width: along, height: across };
  // The stock has room for its count, and takes all that the fan can spare.
  const least = along + 2 * padding + Math.max(card.width * 0.3, sideways ? 20 : 30);
  const room = length - turn - along - 2 * padding;
  const step = Math.min(along * FAN_STEP[way], (room - least) / FANNED);
  const stock = {
    x: 0,
    y: 0,
    width: room - FANNED * step,
    height: firstLane,
  };
  const top = { ...stockCard, x: stock.width + 2 * padding };
  const fan = Array.from({ length: FANNED }, (_, index) => {
    // A card's index is at its top left, so only a fan that runs upwards can be of whole cards.
    if (sideways) return { ...top, x: top.x + (index + 1) * step };
    const height = across * (0.94 - 0.05 * index);
    const x = top.x + along + index * step - TUCK;
    return { x, y: (firstLane - height) / 2, width: step + TUCK, height, isTile: true };
  });
  return { stock, stockCard, top, fan };
}

/**
 * @param {TrayShape} shape
 * @param {number} lanes
 * @returns {Spot[]}
 */
function tilesOf(shape, lanes) {
  const { length, turn, gap, perLane, tileLane } = shape;
  const step = (length - 2 * turn) / perLane;
  return Array.from({ length: lanes * perLane }, (_, index) => {
    const [lane, at] = [Math.floor(index / perLane), index % perLane];
    return {
      x: turn + (lane % 2 ? at : perLane - 1 - at) * step,
      y: trayThickness(shape, lane) + gap,
      width: step - 1,
      height: tileLane - gap,
      isTile: true,
    };
  });
}

/**
 * Joins the middles of the cards, going round the end of a lane to reach the next.
 * @param {Box[]} cards
 * @param {TrayShape} shape
 * @returns {Point[]}
 */
function threadThrough(cards, { length, turn }) {
  const middles = cards.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
  return middles.flatMap((to, index) => {
    const from = middles[index - 1];
    if (!from || Math.abs(to.y - from.y) < 1) return [to];
    const x = to.x > length / 2 ? length - turn * 0.4 : turn * 0.4;
    return [{ x, y: from.y }, { x, y: to.y }, to];
  });
}
