/** The deck's drawings as images. */

import { backSvg, faceSvg, suitSvg, wreathSvg } from "../../art/deck.js";
import { RANKS } from "../game/piles.js";

/** @import {DeckStyle} from "../../art/deck.js" */
/** @import {Card} from "../game/types.js" */

/** The cards of each suit, from ace to king. */
export const SUITS = [..."SHCD"].map((suit) => [...RANKS].map((rank) => rank + suit));
/** @type {DeckStyle} */
export const USUAL_STYLE = {
  fourColour: false,
  russian: false,
  largeIndex: false,
  back: "crimson",
};
const GOLD = "#e3c37a";

/** @type {Map<string, string>} */
const addresses = new Map();

/** @param {string} svg */
export const svgAddress = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

/**
 * Returns the address of a drawing, which is made only the first time that its key is asked for.
 * @param {string} key
 * @param {() => string} draw
 */
export function cachedDrawing(key, draw) {
  const address = addresses.get(key) ?? svgAddress(draw());
  addresses.set(key, address);
  return address;
}

/** @param {DeckStyle} style */
export const styleKey = ({ fourColour, russian, largeIndex, back }) =>
  [fourColour, russian, largeIndex, back].join();

/**
 * @param {Card} card
 * @param {DeckStyle} style
 */
export const cardDrawing = (card, style) =>
  card
    ? cachedDrawing(card + styleKey(style), () => faceSvg(card, style))
    : cachedDrawing(style.back, () => backSvg(style.back));

/** @param {string} suit */
export const suitDrawing = (suit) => cachedDrawing(suit, () => suitSvg(suit, GOLD));

export const wreathDrawing = () => cachedDrawing("wreath", () => wreathSvg(GOLD));

/** @param {string} address */
export const cssUrl = (address) => `url("${address}")`;
