/** Cards and piles by name, for reading aloud. */

import { isColumn, isFoundation, STOCK } from "../game/piles.js";
import { cardName, text } from "./messages.js";

/** @import {Card} from "../game/types.js" */

/** @param {Card} card */
export const nameOf = (card) => (card ? cardName(card) : text("card.face_down"));

/** @param {string} pile */
export function pileName(pile) {
  if (isColumn(pile)) return text("pile.column", { number: pile });
  if (isFoundation(pile)) return text("pile.foundation", { suit: text(`suit.${pile[1]}`) });
  return text(pile === STOCK ? "pile.stock" : "pile.waste");
}

/**
 * @param {string} pile
 * @param {Card[]} cards
 */
export const pileSummary = (pile, cards) =>
  text(cards.length ? "pile.holds" : "pile.empty", { pile: pileName(pile), count: cards.length });

/**
 * Names a pile and its cards for a screen reader, from the playable card inwards.
 * @param {string} pile
 * @param {Card[]} cards
 */
export function pileReading(pile, cards) {
  const read = pile === STOCK ? [] : isFoundation(pile) ? cards.slice(-1) : [...cards].reverse();
  return [pileSummary(pile, cards), read.map(nameOf).join(", ")].filter(Boolean).join(": ");
}
