/** The deck as standalone SVG documents. Cards are 250 by 350 units. */

import { ace } from "./aces.js";
import { back } from "./back.js";
import { courtBust, courtPanel } from "./courts.js";
import { glyph, glyphName } from "./glyphs.js";
import { wreath } from "./ornament.js";
import { pips } from "./pips.js";
import { pip, SUIT_INKS, suitHue } from "./suits.js";
import { bothWays, PAPER, place, svgDocument } from "./svg.js";

/**
 * @typedef {object} DeckStyle
 * @property {boolean} fourColour Blue diamonds and green clubs.
 * @property {boolean} russian Т К Д В in place of A K Q J.
 * @property {boolean} largeIndex Faces for cards under about 66 px wide.
 * @property {string} back One of the designs in back.js.
 */

const WIDTH = 250;
const HEIGHT = 350;
const COURT_RANKS = "JQK";
const BLANK = `<rect x=".75" y=".75" width="248.5" height="348.5" rx="15.25" fill="${PAPER}" stroke="#a39a86" stroke-width="1.5"/>`;

/** @type {(rank: string, suit: string, style: DeckStyle) => string} */
function regularFace(rank, suit, { fourColour, russian }) {
  const hue = suitHue(suit, fourColour);
  const ink = SUIT_INKS[hue];
  const index = bothWays(
    "index",
    glyph(glyphName(rank, russian), ink, {
      x: rank === "T" ? 38 : 35,
      top: 11,
      height: 49,
      weight: 1,
    }) +
      pip(suit, ink, 216, 36, 46) +
      pip(suit, ink, 33, 84, 29),
  );
  if (COURT_RANKS.includes(rank)) return courtPanel(rank + suit, hue) + index;
  return (rank === "A" ? ace(suit, ink) : pips(rank, suit, ink)) + index;
}

/** @type {(rank: string, suit: string, style: DeckStyle) => string} */
function largeIndexFace(rank, suit, { fourColour, russian }) {
  const hue = suitHue(suit, fourColour);
  const ink = SUIT_INKS[hue];
  const body = COURT_RANKS.includes(rank)
    ? courtBust(rank + suit, hue)
    : pip(suit, ink, 143, 253, 156);
  return (
    body +
    glyph(glyphName(rank, russian), ink, {
      x: rank === "T" ? 60 : 52,
      top: 10,
      height: 82,
      weight: 3.5,
    }) +
    pip(suit, ink, 194, 54, 86) +
    pip(suit, ink, 43, 141, 60)
  );
}

/**
 * @param {string} card Rank (A23456789TJQK), then suit (CDHS), such as "TD".
 * @param {DeckStyle} style
 * @returns {string}
 */
export function faceSvg(card, style) {
  const face = style.largeIndex ? largeIndexFace : regularFace;
  return svgDocument(WIDTH, HEIGHT, BLANK + face(card[0], card[1], style));
}

/**
 * Draws only a card's rank and suit, with no paper behind them.
 * @param {string} card
 * @param {DeckStyle} style
 * @param {boolean} isWide The suit stands beside the rank, and not below it.
 * @returns {string}
 */
export function indexSvg([rank, suit], { fourColour, russian }, isWide) {
  const ink = SUIT_INKS[suitHue(suit, fourColour)];
  const letter = { x: isWide ? 54 : 58, top: isWide ? 16 : 10, height: 80, weight: 3.5 };
  const body = glyph(glyphName(rank, russian), ink, letter);
  return isWide
    ? svgDocument(200, 114, body + pip(suit, ink, 150, 57, 88))
    : svgDocument(116, 200, body + pip(suit, ink, 58, 148, 88));
}

/**
 * Draws faces side by side in one document, which a browser loads far sooner than one for each.
 * @param {string[]} cards
 * @param {DeckStyle} style
 * @returns {string}
 */
export function sheetSvg(cards, style) {
  const faces = cards.map((card, index) =>
    // Faces use the same ids, so each gets a prefix.
    place(index * WIDTH, 0, faceSvg(card, style).replace(/id="|href="#|url\(#/g, `$&${card}`)),
  );
  return svgDocument(WIDTH * cards.length, HEIGHT, faces.join(""));
}

/**
 * @param {string} design
 * @returns {string}
 */
export function backSvg(design) {
  return svgDocument(WIDTH, HEIGHT, BLANK + back(design));
}

/**
 * @param {string} suit One of CDHS.
 * @param {string} colour
 * @returns {string}
 */
export function suitSvg(suit, colour) {
  return svgDocument(100, 100, pip(suit, colour, 50, 50, 96));
}

/**
 * @param {string} colour
 * @returns {string}
 */
export function wreathSvg(colour) {
  return svgDocument(200, 200, place(100, 99, wreath(colour), 0.97));
}

/**
 * Returns the fraction of a card's height that a column must leave uncovered to show its index.
 * @param {boolean} largeIndex
 */
export const indexHeight = (largeIndex) => (largeIndex ? 102 : 66) / HEIGHT;
