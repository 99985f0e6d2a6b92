/** The manual's pictures, laid out from the real cards. */

import { make, withAttributes } from "../../dom.js";
import { cardDrawing, SUITS } from "../../table/images.js";
import { text } from "../../words/messages.js";

/** @import {DeckStyle} from "../../../art/deck.js" */
/** @import {Card} from "../../game/types.js" */
/** @import {VariantView} from "../../wire.js" */

// It shares no factor with 52 or 48, so stepping by it visits every card in a jumbled order.
const STRIDE = 19;

/**
 * @param {Card[]} cards
 * @param {DeckStyle} style
 */
export function pile(cards, style) {
  const images = cards.map((card) => {
    const image = withAttributes(make("img", ""), { src: cardDrawing(card, style), alt: "" });
    return make("span", "", image);
  });
  return make("div", cards.length ? "pile" : "pile place", ...images);
}

/**
 * @param {string} caption
 * @param {string} className Such as "yes" or "no", for a picture of what is allowed or not.
 * @param {...(Node | string)} parts
 */
export function figure(caption, className, ...parts) {
  const cloth = withAttributes(make("div", "cloth", ...parts), { "aria-hidden": "true" });
  return make("figure", className, cloth, make("figcaption", "", caption));
}

/**
 * Draws the table as it is dealt.
 * @param {VariantView} variant
 * @param {DeckStyle} deck
 * @param {string} caption
 */
export function dealtTable({ columns, depth, decks, face_down, aces_home }, deck, caption) {
  const style = { ...deck, largeIndex: true };
  const cards = SUITS.flatMap((suit) => suit.slice(aces_home ? 1 : 0));
  /** @type {(column: number, row: number) => Card} */
  const cardAt = (column, row) =>
    row < face_down ? null : cards[(STRIDE * (column * depth + row + 1)) % cards.length];
  /** @type {(length: number, draw: (index: number) => Node) => Node} */
  const row = (length, draw) => make("div", "row", ...Array.from({ length }, (_, n) => draw(n)));
  const picture = figure(
    caption,
    "dealt",
    row(4 * decks, (n) => pile(aces_home ? [SUITS[Math.floor(n / decks)][0]] : [], style)),
    row(columns, (n) =>
      pile(
        Array.from({ length: depth }, (_, at) => cardAt(n, at)),
        style,
      ),
    ),
    row(2, (n) => pile(n ? [] : [null], style)),
  );
  picture.style.setProperty("--across", String(Math.max(columns, 4 * decks)));
  return picture;
}

/**
 * Draws what goes on a nine of diamonds, and what does not.
 * @param {VariantView} variant
 * @param {DeckStyle} style
 */
export const building = ({ goes_on }, style) =>
  [..."DHSC"].map((suit) => {
    const verdict = goes_on[suit].includes("D") ? "yes" : "no";
    return figure(text(`manual.${verdict}`), verdict, pile(["9D", `8${suit}`], style));
  });

/**
 * @param {VariantView} variant
 * @param {DeckStyle} style
 */
export function movingRun({ goes_on, runs_move }, style) {
  const next = goes_on.H.includes("H") ? "H" : "S";
  const run = [pile(["7H", `6${next}`, "5H"], style), "→", pile([`8${next}`], style)];
  const verdict = runs_move ? "yes" : "carried";
  return figure(text(`manual.${verdict}`), verdict, ...run);
}
