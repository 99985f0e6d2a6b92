/** The deck's drawings as CSS images. An image is far cheaper to move about than inline SVG. */

import { backSvg, faceSvg, suitSvg, wreathSvg } from "../../art/deck.js";

/** @import {DeckStyle} from "../../art/deck.js" */
/** @import {Card} from "../game/types.js" */

export const RANKS = "A23456789TJQK";
export const SUITS = "SHCD";
const GOLD = "#e3c37a";

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();

/**
 * @param {string} key
 * @param {() => string} draw
 */
function cssImage(key, draw) {
  let image = images.get(key);
  if (!image) {
    // Held on to, so that the browser keeps it loaded and a turning card never flashes blank.
    image = new Image();
    image.src = URL.createObjectURL(new Blob([draw()], { type: "image/svg+xml" }));
    images.set(key, image);
  }
  return `url("${image.src}")`;
}

/**
 * @param {Card} card
 * @param {DeckStyle} style
 */
export function cardImage(card, style) {
  if (!card) return cssImage("back", backSvg);
  const key = [card, style.fourColour, style.russian, style.largeIndex].join();
  return cssImage(key, () => faceSvg(card, style));
}

/** @param {DeckStyle} style */
export function preloadDeck(style) {
  for (const suit of SUITS) for (const rank of RANKS) cardImage(rank + suit, style);
}

/** @param {string} suit */
export const suitImage = (suit) => cssImage(suit, () => suitSvg(suit, GOLD));

export const wreathImage = () => cssImage("wreath", () => wreathSvg(GOLD));
