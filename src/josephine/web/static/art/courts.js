/** The court cards. */

import { pip, SUIT_INKS } from "./suits.js";

/** @type {(card: string, hue: import("./suits.js").Hue) => string} */
export const courtPanel = (card, hue) => pip(card[1], SUIT_INKS[hue], 125, 175, 120);

/** @type {(card: string, hue: import("./suits.js").Hue) => string} */
export const courtBust = (card, hue) => pip(card[1], SUIT_INKS[hue], 143, 253, 156);
