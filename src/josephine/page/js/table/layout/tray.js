/** The tray: the stock, the waste's top card beside it, the rest of the waste, and two buttons. */

import { leastRowsHeight } from "./waste.js";

/** @import {Box, Size} from "../geometry.js" */

/** @typedef {{stock: Box, top: Box, rows: Box, tools: Box}} TrayParts */

/** The least size of what is pressed. */
export const FINGER = 44;

/** @param {Size} card */
const paddingOf = (card) => Math.round(Math.min(card.width * 0.11, 10));

/**
 * The width of the stock and the top card together.
 * @param {Size} card
 * @param {number} apart In paddings.
 */
const pairWidth = (card, apart) => Math.max(2 * card.width + apart * paddingOf(card), 2 * FINGER);

/**
 * @param {Size} card
 * @param {boolean} isTight
 * @returns {Size}
 */
export const leastSideTray = (card, isTight) => ({
  width: pairWidth(card, 1) + (isTight ? 0 : 2 * paddingOf(card)),
  height: 2 * card.height + 3 * paddingOf(card) + FINGER,
});

/**
 * @param {number} width
 * @param {Size} card
 * @param {boolean} largeIndex
 */
export function leastBottomTrayHeight(width, card, largeIndex) {
  const { rows } = bottomTrayParts({ x: 0, y: 0, width, height: Number.MAX_VALUE }, card);
  const inside = Math.max(leastRowsHeight(rows.width, card, largeIndex), card.height + FINGER);
  return inside + 2 * paddingOf(card);
}

/**
 * With one row of the waste, and the buttons at its end.
 * @param {Size} card
 */
export const slimTrayHeight = (card) => Math.max(card.height + 2 * paddingOf(card), FINGER);

/**
 * @param {Box} tray
 * @param {Size} card
 * @returns {TrayParts}
 */
export function sideTrayParts(tray, card) {
  const padding = paddingOf(card);
  const side = Math.min(padding, (tray.width - 2 * card.width - padding) / 2);
  const [x, width] = [tray.x + side, tray.width - 2 * side];
  const stock = { x, y: tray.y + padding, ...card };
  const tools = { ...tray, y: tray.y + tray.height - FINGER, height: FINGER };
  const y = stock.y + card.height + 2 * padding;
  return {
    stock,
    top: { ...stock, x: x + Math.min(width - card.width, card.width + 3 * padding) },
    rows: { x, y, width, height: tools.y - y },
    tools,
  };
}

/**
 * @param {Box} tray
 * @param {Size} card
 * @returns {TrayParts}
 */
export function bottomTrayParts(tray, card) {
  const padding = paddingOf(card);
  const pair = pairWidth(card, 2);
  const [x, y, height] = [tray.x + padding, tray.y + padding, tray.height - 2 * padding];
  const stock = { x, y: y + height - card.height, ...card };
  const top = { ...stock, x: x + pair - card.width };
  const rows = { x: x + pair + 2 * padding, y, width: tray.width - pair - 4 * padding, height };
  if (Math.round(height) >= card.height + FINGER) {
    const above = Math.max(stock.y - FINGER - 2 * padding, tray.y);
    return { stock, top, rows, tools: { x, y: above, width: pair, height: FINGER } };
  }
  rows.width -= 2 * FINGER;
  const middle = tray.y + (tray.height - FINGER) / 2;
  const tools = { x: rows.x + rows.width, y: middle, width: 2 * FINGER, height: FINGER };
  return { stock, top, rows, tools };
}
