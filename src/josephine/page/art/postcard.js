/** A postcard without its words: cards and a medal on felt, beside a blank sheet, in a gold border. */

import { backSvg, faceSvg } from "./deck.js";
import { medalSvg } from "./medals.js";
import { bee, LEAF, laurel, palmette, rosette, wreath } from "./ornament.js";
import {
  clipped,
  fill,
  GOLD,
  GOLD_DARK,
  GOLD_LIGHT,
  line,
  mirrored,
  PAPER,
  place,
  radial,
  repeat,
  shape,
  svgDocument,
} from "./svg.js";

/** @import {DeckStyle} from "./deck.js" */
/** @import {Metal} from "./medals.js" */

export const POSTCARD = { width: 1200, height: 800 };
/** The middle of the blank sheet, and the width that its words may take. */
export const SHEET = { x: 861, width: 490 };

const FELT_X = 316;
const DEEP = "#0c2a1e";
const GRADIENTS =
  '<radialGradient id="felt"><stop stop-color="#2c9066"/><stop offset="1" stop-color="#0f4a31"/></radialGradient>' +
  `<radialGradient id="sheet" r=".75"><stop offset=".5" stop-color="${PAPER}"/><stop offset="1" stop-color="#f1e5c6"/></radialGradient>`;

/** @type {(left: number, top: number, right: number, bottom: number) => string} */
const box = (left, top, right, bottom) => `M${left} ${top}H${right}V${bottom}H${left}Z`;

/** Takes the drawing out of a document, and prefixes its ids so that they meet no others.
 * @type {(prefix: string, svg: string) => string} */
const inlined = (prefix, svg) =>
  svg.replace(/^<svg[^>]*>|<\/svg>$/g, "").replace(/id="|href="#|url\(#/g, `$&${prefix}`);

/** Draws laurel that runs from the middle of each side to a rosette in each corner. */
function border() {
  const husk = place(0, 0, fill(LEAF, GOLD), 1.15, -24) + place(0, 0, fill(LEAF, GOLD), 1.15, 24);
  const half = mirrored(
    repeat(27, (i) => place(16 + i * 19.6, -367, husk)) +
      repeat(17, (i) => place(567, -16 - i * 19.4, husk, 1, -90)) +
      place(567, -367, rosette(GOLD, DEEP), 1.7) +
      place(0, -367, rosette(GOLD_LIGHT, DEEP), 1) +
      place(567, 0, rosette(GOLD_LIGHT, DEEP), 1),
  );
  return (
    fill(box(0, 0, 1200, 800), DEEP) +
    line(box(11, 11, 1189, 789), GOLD, 2.5) +
    place(600, 400, half + place(0, 0, half, 1, 180))
  );
}

/**
 * Draws the same fan for every game, so that it gives no deal away.
 * @param {DeckStyle} style
 */
function fan(style) {
  const shadow = '<rect x="-3" y="3" width="256" height="354" rx="19" opacity=".28"/>';
  /** @type {(svg: string, angle: number) => string} */
  const card = (svg, angle) =>
    place(0, 0, place(-125, -470, shadow + inlined(`card${angle}`, svg)), 1, angle);
  return (
    card(backSvg(style.back), -20) + card(faceSvg("KS", style), 20) + card(faceSvg("QH", style), 0)
  );
}

/**
 * @param {Metal | null} metal
 * @param {DeckStyle} style
 */
function felt(metal, style) {
  const field = box(55, 55, 577, 745);
  const rays = place(
    FELT_X,
    metal ? 510 : 400,
    radial(24, fill("M0 0L-46-700H46Z", GOLD_LIGHT, 0.07)),
  );
  const emblem = metal
    ? place(FELT_X, 490, fan(style), 0.82) +
      place(FELT_X, 506, place(-50, -50, inlined("medal", medalSvg(metal))), 3.05)
    : place(FELT_X, 526, fan(style), 0.86) +
      place(FELT_X, 604, wreath(GOLD, GOLD_DARK) + place(0, 0, bee(GOLD_LIGHT, DEEP), 3), 1.05);
  return shape(field, "url(#felt)", 2.5, GOLD) + clipped("field", field, rays) + emblem;
}

function sheet() {
  const branch = place(22, 0, laurel([0, 0, 40, 4, 90, 4, 140, -2], 8, 0.9, GOLD, GOLD_DARK));
  const corners = mirrored(
    place(240, -302, palmette(GOLD), 0.95, -135) + place(240, 302, palmette(GOLD), 0.95, -45),
  );
  return (
    shape(box(577, 55, 1145, 745), "url(#sheet)", 2.5, GOLD) +
    line(box(592, 70, 1130, 730), GOLD, 1.5) +
    place(SHEET.x, 400, corners) +
    place(SHEET.x, 276, mirrored(branch) + place(0, 0, rosette(GOLD, GOLD_DARK), 1.3))
  );
}

/**
 * @param {Metal | null} metal Of the medal, if the game earned one.
 * @param {DeckStyle} style
 */
export const postcardSvg = (metal, style) =>
  svgDocument(POSTCARD.width, POSTCARD.height, GRADIENTS + border() + felt(metal, style) + sheet());
