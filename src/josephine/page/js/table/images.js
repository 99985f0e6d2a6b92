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
 * @param {string} key
 * @param {() => string} draw
 */
export function addressOf(key, draw) {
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
    ? addressOf(card + styleKey(style), () => faceSvg(card, style))
    : addressOf(style.back, () => backSvg(style.back));

/** @param {string} suit */
export const suitDrawing = (suit) => addressOf(suit, () => suitSvg(suit, GOLD));

export const wreathDrawing = () => addressOf("wreath", () => wreathSvg(GOLD));

/** @param {string} address */
export const cssUrl = (address) => `url("${address}")`;
