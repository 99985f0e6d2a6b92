/** The ornamented centres of the aces. */

import { wreath } from "./ornament.js";
import { pip } from "./suits.js";
import { GOLD, GOLD_DARK, place } from "./svg.js";

/** @type {(suit: string, ink: string) => string} */
export const ace = (suit, ink) =>
  place(125, 175, wreath(GOLD, GOLD_DARK)) + pip(suit, ink, 125, 175, 96);
