/** The aces: a suit inlaid with gold, in a medallion or, for spades, under the imperial crown. */

import { GILT_GRADIENT, imperialCrown } from "./headwear.js";
import { bee, laurel, palmette, rosette, wreath } from "./ornament.js";
import { SUIT_PATHS } from "./suits.js";
import {
  CRIMSON,
  dots,
  fill,
  GOLD,
  GOLD_DARK,
  GOLD_LIGHT,
  group,
  line,
  mirrored,
  oval,
  PAPER,
  place,
  radial,
  shape,
} from "./svg.js";

/** Darker than the gold of the courts, so that unoutlined ornament holds on bare paper. */
const OLD_GOLD = "#c0902f";

/** Kept fine and sparse so that an ace still reads as one sign in the colour of its suit.
 * @type {Record<string, (ink: string) => string>} */
const INLAYS = {
  S: (ink) =>
    line(
      "M0-42C9-26 39.5-11 39.5 11C39.5 22 32 28.5 23 28.5C13 28.5 6 22 0 10C-6 22-13 28.5-23 28.5C-32 28.5-39.5 22-39.5 11C-39.5-11-9-26 0-42Z",
      GOLD,
      0.7,
    ) +
    place(0, -3, palmette(GOLD), 0.72) +
    mirrored(
      laurel([7, 10, 16, 25, 33, 22, 31, 6], 6, 0.33, GOLD) + place(20, 7, rosette(GOLD, ink), 0.4),
    ) +
    fill("M0 33Q1.5 42 6 46H-6Q-1.5 42 0 33Z", GOLD),
  H: () =>
    mirrored(
      line(
        "M0 39.5C10 22 42.5 4 42.5-22C42.5-34 35-42.5 24-42.5C12-42.5 5-33 0-17",
        GOLD_LIGHT,
        0.8,
      ),
    ) + place(0, 10, palmette(GOLD_LIGHT), 0.68),
  D: (ink) =>
    group("scale(.85)", line(SUIT_PATHS.D, GOLD_LIGHT, 0.9)) +
    place(0, 0, rosette(GOLD_LIGHT, ink), 1.15) +
    radial(2, dots("M0-16V-29", GOLD_LIGHT, 2.2, 5.5)),
  C: (ink) =>
    place(0, -28, bee(GOLD, ink), 0.9) +
    mirrored(place(26, 10, bee(GOLD, ink), 0.9, 110)) +
    place(0, 1, rosette(GOLD, ink), 0.6),
};

/** @type {(suit: string, ink: string) => string} */
const inlaid = (suit, ink) => fill(SUIT_PATHS[suit], ink) + INLAYS[suit](ink);

const MEDALLION =
  radial(60, line(oval(0, -74, 7, 6.5), OLD_GOLD, 0.5)) +
  line(oval(0, 0, 81), OLD_GOLD, 1.5) +
  shape(oval(0, 0, 67), PAPER, 0.9, OLD_GOLD) +
  dots(oval(0, 0, 85), OLD_GOLD, 2.2, 5.563) +
  radial(
    2,
    place(0, -101, palmette(OLD_GOLD), 0.95) +
      mirrored(laurel([22, -92, 30, -90, 38, -87, 46, -83], 4, 0.5, OLD_GOLD)),
  );

const RIBBON =
  mirrored(
    shape("M2 2C14 18 26 8 42 22L33 23L35 31C22 18 10 26-1 5Z", CRIMSON, 0.7, "#5c0c1e") +
      shape("M0 0C8-10 24-10 22 0C21 9 8 6 0 0Z", CRIMSON, 0.7, "#5c0c1e") +
      fill("M3 0Q12-4 17-1Q11 2 3 0Z", "#5c0c1e"),
  ) + place(0, 0, rosette(GOLD, GOLD_DARK), 0.6);

/** @type {(suit: string, ink: string) => string} */
export function ace(suit, ink) {
  if (suit !== "S")
    return place(
      125,
      175,
      MEDALLION +
        place(0, { H: 5, D: 0, C: -4 }[suit] ?? 0, inlaid(suit, ink), suit === "D" ? 1.16 : 1.02),
    );
  return (
    GILT_GRADIENT +
    place(125, 184, wreath(GOLD, GOLD_DARK), 1.1) +
    place(125, 271, RIBBON) +
    place(125, 177, inlaid(suit, ink), 1.32) +
    place(125, 98, place(-2, 31, imperialCrown({ cloth: CRIMSON, gem: CRIMSON })), 0.7, -3)
  );
}
