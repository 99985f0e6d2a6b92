/** The four suit signs and their colours. */

import { fill, place } from "./svg.js";

/** Outlines 100 units tall, centred on the origin.
 * @type {Record<string, string>} */
export const SUIT_PATHS = {
  S: "M0-50C10-30 44-14 44 11C44 25 35 33 23 33C14 33 7 28 3.5 21C4 35 9 44 19 47V50H-19V47C-9 44-4 35-3.5 21C-7 28-14 33-23 33C-35 33-44 25-44 11C-44-14-10-30 0-50Z",
  H: "M0 49C-10 28-47 7-47-22C-47-37-37-47-24-47C-12-47-3-39 0-28C3-39 12-47 24-47C37-47 47-37 47-22C47 7 10 28 0 49Z",
  D: "M0-51Q17-23 40 0Q17 23 0 51Q-17 23-40 0Q-17-23 0-51Z",
  // Its leaves stand well apart, or at a small size it would pass for a spade.
  C: "M0-50A21 21 0 0 1 7-9.2Q4-8 4-3Q5 5 10 3A21 21 0 1 1 9 18Q6 11 3 14C3 34 8 44 19 47V50H-19V47C-8 44-3 34-3 14Q-6 11-9 18A21 21 0 1 1-10 3Q-5 5-4-3Q-4-8-7-9.2A21 21 0 0 1 0-50Z",
};

/** @typedef {"black" | "red" | "blue" | "green"} Hue */

/** @type {Record<Hue, string>} */
export const SUIT_INKS = { black: "#17161d", red: "#c2152b", blue: "#1553b8", green: "#127237" };

/** @type {Record<string, Hue>} */
const TWO_COLOURS = { S: "black", H: "red", D: "red", C: "black" };
/** @type {Record<string, Hue>} */
const FOUR_COLOURS = { S: "black", H: "red", D: "blue", C: "green" };

/** @type {(suit: string, fourColour: boolean) => Hue} */
export const suitHue = (suit, fourColour) => (fourColour ? FOUR_COLOURS : TWO_COLOURS)[suit];

/** @type {(suit: string, colour: string, x: number, y: number, size: number, angle?: number) => string} */
export const pip = (suit, colour, x, y, size, angle = 0) =>
  place(x, y, fill(SUIT_PATHS[suit], colour), size / 100, angle);
