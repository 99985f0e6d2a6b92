/**
 * What a pointer means. It goes by where cards belong, not where they are drawn, so a card in
 * flight never takes a click meant for what it passes over.
 */

import { isColumn, publicName, STOCK } from "../../game/piles.js";
import { topOf } from "../geometry.js";

/** @import {Hand, Piles} from "../../game/types.js" */
/** @import {Box, Geometry, Point} from "../geometry.js" */

const STOCK_SLACK = 6;
const FINGER = 44;
const POINTER_WEIGHT = 0.5;
const NEAR_MISS = 0.25;
const MOSTLY = 0.5;

/**
 * @param {Geometry} geometry
 * @param {Point} point
 */
export function isOnStock(geometry, point) {
  const { x, y, width, height } = geometry.zones[STOCK];
  const slack = Math.max(STOCK_SLACK, (FINGER - width) / 2);
  const reach = {
    x: x - slack,
    y: y - slack,
    width: width + 2 * slack,
    height: height + 2 * slack,
  };
  return contains(reach, point);
}

/**
 * The pile whose part of the table this is, and whether the point is on its own place.
 * @param {Geometry} geometry
 * @param {Point} point
 */
export function placeAt(geometry, point) {
  const pile = Object.keys(geometry.zones).find((name) => contains(geometry.zones[name], point));
  return pile
    ? { pile, isOn: contains({ ...geometry.homes[pile], ...geometry.card }, point) }
    : null;
}

/**
 * The card at the point, with all that lies on it. A face-down one counts only in a column.
 * @param {Geometry} geometry
 * @param {Piles} piles
 * @param {Point} point
 * @returns {Hand | null}
 */
export function handAt(geometry, piles, point) {
  for (const [pile, spots] of Object.entries(geometry.spots)) {
    const at = spots.findLastIndex((spot) => contains({ ...spot, ...geometry.card }, point));
    if (at < 0) continue;
    return piles[pile][at] || isColumn(pile) ? { pile, at, cards: piles[pile].slice(at) } : null;
  }
  return null;
}

/**
 * The pile that a dragged card is aimed at, legal or not. A near miss of a legal column counts.
 * @param {Geometry} geometry
 * @param {Box} card
 * @param {Point} pointer
 * @param {string} source The pile that it came from.
 * @param {string[]} legal Targets in move notation.
 * @returns {string | null} Null if it is being put back.
 */
export function pileAimedAt(geometry, card, pointer, source, legal) {
  const [best, ...others] = Object.entries(geometry.zones)
    .map(([pile, zone]) => ({
      pile,
      score: coveredShare(card, zone) + (contains(zone, pointer) ? POINTER_WEIGHT : 0),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  if (!best || best.pile === source) return null;
  const isOverOwnColumn = isColumn(source) && coveredShare(card, geometry.zones[source]) > MOSTLY;
  if (isOverOwnColumn && isColumn(best.pile)) return null;
  if (legal.includes(publicName(best.pile)) || !isColumn(best.pile)) return best.pile;
  // An empty column takes anything, so brushing one says nothing of what the player meant.
  const neighbour = others.find(
    ({ pile, score }) =>
      legal.includes(pile) && score >= NEAR_MISS && geometry.spots[pile].length > 0,
  );
  if (neighbour) return neighbour.pile;
  // Let go on bare felt, the card is being put back, and needs no lecture.
  return card.y > topOf(geometry, best.pile).y + geometry.card.height ? null : best.pile;
}

/** @type {(box: Box, point: Point) => boolean} */
export const contains = (box, { x, y }) =>
  x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/** @type {(card: Box, zone: Box) => number} */
function coveredShare(card, zone) {
  const width = Math.min(card.x + card.width, zone.x + zone.width) - Math.max(card.x, zone.x);
  const height = Math.min(card.y + card.height, zone.y + zone.height) - Math.max(card.y, zone.y);
  return (Math.max(width, 0) * Math.max(height, 0)) / (card.width * card.height);
}
