/** Empire ornament shared by the aces, the courts and the back. */

import {
  along,
  curvePath,
  fill,
  group,
  line,
  mirrored,
  oval,
  place,
  radial,
  repeat,
  round,
  shape,
} from "./svg.js";

/** A laurel leaf 20 units long, growing from the origin along x. */
export const LEAF = "M0 0C4-4.6 12-4.8 20 0C13 3.8 5 4.4 0 0Z";

/**
 * Draws a laurel branch that follows a curve and tapers towards its tip.
 * @param {import("./svg.js").Curve} curve
 * @param {number} pairs
 * @param {number} size
 * @param {string} colour
 * @param {string} [edge] Outlines and veins the leaves; without it the branch is one flat colour.
 */
export function laurel(curve, pairs, size, colour, edge) {
  const leaf = edge
    ? shape(LEAF, colour, 0.8, edge) + line("M2 0H14", edge, 0.5)
    : fill(LEAF, colour);
  const leaves = along(curve, pairs, (t) => {
    const pair = place(0, 0, leaf, 1, -36) + place(0, 0, leaf, 0.94, 33);
    return place(0, 0, pair + (t === 1 ? place(2, 0, leaf) : ""), round(size * (1 - 0.3 * t)));
  });
  return line(curvePath(curve), edge ?? colour, round(size * 1.1)) + leaves;
}

/** Draws two laurel branches crossed at the foot, about 90 units in radius.
 * @type {(colour: string, edge?: string) => string} */
export function wreath(colour, edge) {
  const branch = [17, 75, 94, 60, 101, -46, 30, -73];
  const berry =
    line("M0 0Q5 2 7 13", edge ?? colour, 0.6) +
    shape(oval(7.2, 14.5, 1.9), colour, 0.5, edge ?? colour);
  const berries = along(branch, 12, (t, i) =>
    i % 2 && t < 1 ? place(0, 0, berry, round(1.15 - 0.35 * t)) : "",
  );
  return mirrored(
    line("M-17 90Q0 78 17 75", edge ?? colour, 1.6) +
      berries +
      laurel(branch, 12, 1.28, colour, edge),
  );
}

/** Draws a fan of petals on two scrolls, 34 units tall, rising from the origin.
 * @type {(colour: string) => string} */
export const palmette = (colour) =>
  fill("M0-4C-1-14-7-24 0-34C7-24 1-14 0-4Z", colour) +
  mirrored(
    repeat(3, (i) =>
      place(
        1 + i * 0.6,
        -3 + i * 0.6,
        fill("M0-1C1-10-3-22 4-28C10-29 10-23 7-19C4-14 2-8 0-1Z", colour),
        round(0.98 - i * 0.15),
        13 + i * 25,
      ),
    ) + line("M0 0C5 6 14 0 18 4C21 8 16 12 13 9.5C12 8 13 6.5 14.5 7", colour, 1.2),
  ) +
  fill("M0 1L2.6 6L0 11L-2.6 6Z", colour);

/** Draws the imperial bee, 24 units tall; `ground` draws its stripes.
 * @type {(colour: string, ground: string) => string} */
export const bee = (colour, ground) =>
  fill(`M0-2C5 0 4.5 8 0 13C-4.5 8-5 0 0-2Z${oval(0, -4, 3)}${oval(0, -8.4, 2)}`, colour) +
  line("M-4 2Q0 3.5 4 2M-4 5Q0 6.5 4 5M-3 8Q0 9.2 3 8", ground, 0.7) +
  mirrored(
    shape("M2.5-5C8-5 14 1 12 5C9 8 4 2 2.5-5Z", colour, 0.5, ground) +
      line("M1-10Q2-13 4.5-13M2.5-6L6-7.5L7-10M3.5 5L6 8V11", colour, 0.7),
  );

/** Draws a round flower 10 units in radius.
 * @type {(colour: string, edge: string) => string} */
export const rosette = (colour, edge) => {
  const petals = radial(8, shape("M0 0C-4.5-5-2.5-8 0-10C2.5-8 4.5-5 0 0Z", colour, 0.5, edge));
  return group("rotate(22.5)", petals) + petals + shape(oval(0, 0, 2.4), colour, 0.6, edge);
};
