/**
 * The deck printed as bitmaps at the size in use. A browser draws an SVG afresh whenever a card
 * sets off or lands, and a table full of court cards cannot be drawn 60 times a second.
 */

import { backSvg, sheetSvg } from "../../art/deck.js";
import { cardDrawing, cssUrl, SUITS, styleKey, svgAddress, USUAL_STYLE } from "./images.js";

/** @import {DeckStyle} from "../../art/deck.js" */
/** @import {Card} from "../game/types.js" */
/** @import {Size} from "./geometry.js" */

// Cards shrink a little while a column is very long, which is not worth printing them again.
const MOST_SHRINK = 0.7;
const RESIZE_PAUSE_MS = 400;
const RETIRE_MS = 5000;

export class Bitmaps {
  /** Resolves once the chosen style is printed, at any size. */
  ready = Promise.resolve();
  style = USUAL_STYLE;
  /** @type {Map<Card, HTMLImageElement>} */
  #printed = new Map();
  #width = 0;
  #order = 0;
  #timer = 0;
  #canPrint = canvasReadsTrue();
  #onPrinted;

  /** @param {() => void} onPrinted */
  constructor(onPrinted) {
    this.#onPrinted = onPrinted;
  }

  /**
   * Returns a card as a CSS image: its bitmap, or its drawing until that is printed.
   * @param {Card} card
   */
  image(card) {
    return cssUrl(this.#printed.get(card)?.src ?? cardDrawing(card, this.style));
  }

  /**
   * Prints the deck again, unless the present bitmaps suit this style and size.
   * @param {DeckStyle} style
   * @param {Size} card In CSS pixels.
   */
  choose(style, card) {
    const width = Math.round(card.width * devicePixelRatio);
    const height = Math.round(card.height * devicePixelRatio);
    const sameStyle = styleKey(style) === styleKey(this.style);
    if (sameStyle && width <= this.#width && width >= this.#width * MOST_SHRINK) return;
    const onlyResized = sameStyle && this.#printed.size > 0;
    const order = ++this.#order;
    this.style = style;
    this.#width = width;
    clearTimeout(this.#timer);
    if (!this.#canPrint) return;
    if (onlyResized) {
      this.#timer = setTimeout(() => this.#print(order, { width, height }), RESIZE_PAUSE_MS);
    } else {
      retire(this.#printed);
      this.#printed = new Map();
      this.ready = this.#print(order, { width, height });
    }
  }

  /**
   * @param {number} order
   * @param {Size} size
   */
  async #print(order, size) {
    const sheets = [
      printSheet([null], backSvg(this.style.back), size),
      ...SUITS.map((cards) => printSheet(cards, sheetSvg(cards, this.style), size)),
    ];
    // A sheet that fails to print leaves its cards as drawings.
    const printed = new Map((await Promise.all(sheets.map((s) => s.catch(() => [])))).flat());
    if (order !== this.#order) return retire(printed);
    retire(this.#printed);
    this.#printed = printed;
    this.#onPrinted();
  }
}

/**
 * @param {Card[]} cards
 * @param {string} svg Those cards, side by side.
 * @param {Size} size
 * @returns {Promise<[Card, HTMLImageElement][]>}
 */
async function printSheet(cards, svg, { width, height }) {
  const address = svgAddress(svg);
  const drawing = await loaded(address).finally(() => URL.revokeObjectURL(address));
  const sheet = canvasOf(width * cards.length, height);
  sheet.drawImage(drawing, 0, 0, sheet.canvas.width, height);
  return Promise.all(
    cards.map(async (card, index) => {
      const cut = canvasOf(width, height);
      cut.drawImage(sheet.canvas, -index * width, 0);
      return [card, await loaded(URL.createObjectURL(await cut.canvas.convertToBlob()))];
    }),
  );
}

/**
 * @param {number} width
 * @param {number} height
 */
function canvasOf(width, height) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("No canvas to print on");
  return context;
}

/**
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
export function loaded(address) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: address });
  });
}

/**
 * Frees the bitmaps, once any card still turning has finished with them.
 * @param {Map<Card, HTMLImageElement>} printed
 */
function retire(printed) {
  setTimeout(() => {
    for (const image of printed.values()) URL.revokeObjectURL(image.src);
  }, RETIRE_MS);
}

/** Tests a canvas, since some privacy settings hand back noise in place of its pixels. */
export function canvasReadsTrue() {
  const context = "OffscreenCanvas" in window && new OffscreenCanvas(4, 4).getContext("2d");
  if (!context) return false;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, 4, 4);
  return context.getImageData(0, 0, 4, 4).data.every((value) => value > 250);
}
