/** Drawings as images. The words beside each say what it is. */

import { plantSvg } from "../../art/roses.js";
import { make, withAttributes } from "../dom.js";
import { cachedDrawing } from "./images.js";

// Plants come in three shades, each either way round.
const VARIETIES = 6;

/**
 * @param {string} key Names the drawing, which is made only once.
 * @param {() => string} draw
 */
export const picture = (key, draw) =>
  withAttributes(make("img", ""), { src: cachedDrawing(key, draw), alt: "", draggable: "false" });

/**
 * @param {Parameters<typeof plantSvg>[0]} growth
 * @param {number} [day] Of the month.
 */
export function plantImage(growth, day = 0) {
  const variety = day % VARIETIES;
  return picture(`plant ${growth} ${variety}`, () => plantSvg(growth, variety));
}
