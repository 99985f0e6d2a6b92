/** The traditional arrangements of pips on the cards from two to ten. */

import { pip } from "./suits.js";

/** Heights of the pips, from -1 (top) to 1 (bottom), in the two side columns and the middle one.
 * @type {Record<string, {sides: number[], middle: number[], size: number}>} */
const LAYOUTS = {
  2: { sides: [], middle: [-0.9, 0.9], size: 66 },
  3: { sides: [], middle: [-1, 0, 1], size: 64 },
  4: { sides: [-0.9, 0.9], middle: [], size: 56 },
  5: { sides: [-0.92, 0.92], middle: [0], size: 56 },
  6: { sides: [-0.94, 0, 0.94], middle: [], size: 54 },
  7: { sides: [-0.98, 0, 0.98], middle: [-0.49], size: 49 },
  8: { sides: [-0.98, 0, 0.98], middle: [-0.49, 0.49], size: 49 },
  9: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [0], size: 45 },
  T: { sides: [-1, -1 / 3, 1 / 3, 1], middle: [-2 / 3, 2 / 3], size: 45 },
};

/** @type {(rank: string, suit: string, colour: string) => string} */
export function pips(rank, suit, colour) {
  const { sides, middle, size } = LAYOUTS[rank];
  /** @type {(x: number, heights: number[]) => string} */
  const column = (x, heights) =>
    heights.map((h) => pip(suit, colour, x, 175 + 83 * h, size, h > 0 ? 180 : 0)).join("");
  return column(81, sides) + column(125, middle) + column(169, sides);
}
