/** The court cards: a figure in an arched niche, dressed in the colour of its suit. */

import { portrait, raisedHand } from "./figures.js";
import { GILT_GRADIENT } from "./headwear.js";
import { LEAF } from "./ornament.js";
import { pip, SUIT_INKS } from "./suits.js";
import {
  bothWays,
  CRIMSON,
  clipped,
  fill,
  GOLD,
  GOLD_DARK,
  GOLD_LIGHT,
  line,
  MIDNIGHT,
  mirrored,
  oval,
  PAPER,
  place,
  radial,
  repeat,
  shape,
} from "./svg.js";

/**
 * @typedef {object} Livery
 * @property {string} cloth
 * @property {string} shade The cloth in shadow.
 * @property {string} sheen The cloth in light.
 * @property {string} accent
 * @property {string} gem
 * @property {string} wall The niche behind the figure.
 * @property {string} glow The niche behind the head.
 */

/** @typedef {import("./suits.js").Hue} Hue */

/** @type {Record<Hue, Livery>} */
const LIVERIES = {
  red: {
    cloth: "#b81c31",
    shade: "#7d1024",
    sheen: "#de5560",
    accent: MIDNIGHT,
    gem: "#c2152b",
    wall: "#701021",
    glow: "#d4574f",
  },
  black: {
    cloth: "#222a48",
    shade: "#11152a",
    sheen: "#505d8a",
    accent: CRIMSON,
    gem: "#2f4488",
    wall: "#3a425c",
    glow: "#8590ad",
  },
  blue: {
    cloth: "#1f5bbd",
    shade: "#143b84",
    sheen: "#5f92e2",
    accent: CRIMSON,
    gem: "#1f66d6",
    wall: "#13317a",
    glow: "#5f96e6",
  },
  green: {
    cloth: "#1a7040",
    shade: "#0d4728",
    sheen: "#4aa26c",
    accent: CRIMSON,
    gem: "#178a48",
    wall: "#0b4023",
    glow: "#5aab6e",
  },
};

/** The upper half of the niche, cut away where the indices stand. */
const NICHE =
  "M-114 190V122Q-114 108-100 108H-80Q-60 108-60 88V68A60 60 0 0 1 60 68V88Q60 108 80 108H100Q114 108 114 122V190";
const BAND_ANGLE = 7;
const ABOVE_BAND = "M-120 0H120V190L-120 160Z";

const SUNBURST = place(0, 68, radial(56, fill("M0 0L-4-170H4Z", GOLD_LIGHT, 0.11)));

/** Draws the wall of a niche, lit behind the head so that dark hair and hats keep their outline.
 * @type {(d: string, livery: Livery, x: number, y: number, radius: number) => string} */
const litWall = (d, { glow, wall }, x, y, radius) =>
  `<radialGradient id="wall" gradientUnits="userSpaceOnUse" cx="${x}" cy="${y}" r="${radius}">` +
  `<stop offset=".2" stop-color="${glow}"/><stop offset="1" stop-color="${wall}"/></radialGradient>` +
  fill(d, "url(#wall)");

/** Draws the belt that joins the two halves, with the suit on its clasp.
 * @type {(suit: string, hue: Hue) => string} */
function band(suit, hue) {
  const husk = place(0, 0, fill(LEAF, GOLD), 0.4, -22) + place(0, 0, fill(LEAF, GOLD), 0.4, 22);
  const belt =
    `<g transform="skewY(${BAND_ANGLE})">` +
    shape("M-114-6H114V6H-114Z", LIVERIES[hue].shade, 1.5, GOLD) +
    mirrored(repeat(13, (i) => place(15 + i * 7.4, 0, husk))) +
    "</g>";
  return place(
    125,
    175,
    belt +
      shape(oval(0, 0, 12.5), GOLD, 0.7, GOLD_DARK) +
      shape(oval(0, 0, 10.2), PAPER, 0.5, GOLD_DARK) +
      pip(suit, SUIT_INKS[hue], 0, 0, 14),
  );
}

/** Draws the double-headed figure of a regular face.
 * @type {(card: string, hue: Hue) => string} */
export function courtPanel(card, hue) {
  const livery = LIVERIES[hue];
  const wall = clipped("niche", NICHE, litWall(NICHE, livery, 0, 76, 76) + SUNBURST);
  const frame = line(NICHE, GOLD_DARK, 2.6) + line(NICHE, GOLD, 1.5);
  const figure = clipped(
    "half",
    ABOVE_BAND,
    wall + frame + portrait(card, livery) + raisedHand(card, livery),
  );
  return GILT_GRADIENT + bothWays("figure", place(125, 0, figure)) + band(card[1], hue);
}

/** Draws the single bust of a large-index face.
 * @type {(card: string, hue: Hue) => string} */
export function courtBust(card, hue) {
  const livery = LIVERIES[hue];
  const niche =
    "M6 330V280Q6 262 24 262H48Q72 262 72 238V194A86 86 0 0 1 244 194V330Q244 344 230 344H20Q6 344 6 330Z";
  return (
    GILT_GRADIENT +
    litWall(niche, livery, 156, 212, 122) +
    line(niche, GOLD, 3) +
    clipped(
      "bust",
      "M7.5 102H242.5V330Q242.5 342.5 230 342.5H20Q7.5 342.5 7.5 330Z",
      place(156, 94, portrait(card, livery), 1.56),
    )
  );
}
