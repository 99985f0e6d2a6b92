/**
 * Works out what a pointer is aimed at. It goes by where cards belong, not where they are drawn, so
 * a card in flight never takes a click meant for what it passes over.
 */

import { isColumn, publicName, STOCK, WASTE } from "../../game/piles.js";
import { topOf } from "../geometry.js";
import { FINGER } from "../layout/tray.js";

/** @import {Hand, Piles} from "../../game/types.js" */
/** @import {Box, Geometry, Point} from "../geometry.js" */

const LEAST_SLACK = 3;
const POINTER_WEIGHT = 0.5;
const NEAR_MISS = 0.25;
const MOSTLY = 0.5;

/**
 * @param {Geometry} geometry
 * @param {Point} point
 */
export const isOnStock = (geometry, point) => contains(withinReach(geometry, STOCK), point);

/**
 * Returns a pile's place, widened to suit a finger.
 * @param {Geometry} geometry
 * @param {string} pile
 */
function withinReach({ homes }, pile) {
  const { x, y, width, height } = homes[pile];
  const slack = Math.max(LEAST_SLACK, (FINGER - width) / 2);
  return { x: x - slack, y: y - slack, width: width + 2 * slack, height: height + 2 * slack };
}

/**
 * Finds the pile whose part of the table this is, and whether the point is on its own place.
 * @param {Geometry} geometry
 * @param {Point} point
 */
export function placeAt(geometry, point) {
  const piles = Object.keys(geometry.zones).filter((name) => contains(geometry.zones[name], point));
  const on = piles.filter((pile) => contains(geometry.homes[pile], point)).pop();
  return piles.length > 0 ? { pile: on ?? piles[0], isOn: on !== undefined } : null;
}

/**
 * Finds the card at the point, with all that lies on it. A face-down one counts only in a column.
 * @param {Geometry} geometry
 * @param {Piles} piles
 * @param {Point} point
 * @returns {Hand | null}
 */
export function handAt(geometry, piles, point) {
  // Where piles overlap, the later one lies on top.
  for (const [pile, spots] of Object.entries(geometry.spots).reverse()) {
    const at = spots.findLastIndex((spot) => contains(spot, point));
    if (at < 0) continue;
    return piles[pile][at] || isColumn(pile) ? { pile, at, cards: piles[pile].slice(at) } : null;
  }
  const at = piles[WASTE].length - 1;
  const isNearWaste = at >= 0 && contains(withinReach(geometry, WASTE), point);
  return isNearWaste ? { pile: WASTE, at, cards: piles[WASTE].slice(at) } : null;
}

/**
 * Finds the pile that a dragged card is aimed at, legal or not. A near miss of a legal column
 * counts.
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
  // Let go on bare felt, the card is being put back, so no refusal is shown.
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
