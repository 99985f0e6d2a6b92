/** The garden's plants. Each medal has a rose of its own shape, so colour is not the only cue. */

import { fill, flip, group, line, oval, place, radial, shape, svgDocument } from "./svg.js";

/** @import {Metal} from "./medals.js" */

/** @typedef {[light: string, middle: string, deep: string, edge: string]} Tones */

/** @type {Record<Metal, Tones[]>} Most roses are bronze, so they come in several shades. */
const TONES = {
  bronze: [
    ["#ffcdb8", "#f7977f", "#d9604f", "#8a2c27"],
    ["#ffd0cf", "#f58f9b", "#d4546c", "#86203c"],
    ["#ffd8b5", "#f8a877", "#dc7043", "#8a3a1c"],
  ],
  silver: [["#ffffff", "#e9ebf7", "#aab0d2", "#565f80"]],
  gold: [["#fff5bd", "#fbd451", "#e09f1f", "#7d4f08"]],
};

/** @type {Record<Metal, {petal: string, count: number}>} A petal rises 50 units from the origin. */
const FORMS = {
  bronze: {
    petal: "M0 0C-22-8-36-26-27-39C-20-49-7-48 0-47C7-50 21-48 27-39C36-26 22-8 0 0Z",
    count: 5,
  },
  silver: {
    petal: "M0 0C-16-10-26-24-21-38C-17-48-6-49 0-52C6-49 17-48 21-38C26-24 16-10 0 0Z",
    count: 6,
  },
  gold: {
    petal:
      "M0 0C-14-10-25-30-19-41C-16-48-10-48-8-47C-4-53 4-53 8-47C10-48 16-48 19-41C25-30 14-10 0 0Z",
    count: 8,
  },
};
const [LEAF_LIGHT, LEAF_DARK, LEAF_EDGE] = ["#6fb463", "#3f8c4c", "#12381f"];

/**
 * Draws an open rose about the origin, 50 units in radius.
 * @param {Metal} metal
 * @param {number} [shade] Any whole number.
 */
export function rose(metal, shade = 0) {
  const [light, middle, deep, edge] = TONES[metal][shade % TONES[metal].length];
  const { petal, count } = FORMS[metal];
  /** @type {(scale: number, angle: number, petals: number) => string} */
  const whorl = (scale, angle, petals) => {
    const shaded =
      shape(petal, light, 1.5 / scale, edge) +
      group("scale(.88)", fill(petal, middle)) +
      group("scale(.72)", fill(petal, deep, 0.55));
    return place(0, 0, radial(petals, shaded), scale, angle);
  };
  const heart =
    shape(oval(0, 0, 17), deep, 1.5, edge) +
    radial(3, shape("M-15 8C-22-8-8-22 8-16C14-13 17-8 17-3C8-13-10-11-15 8Z", light, 1.3, edge)) +
    shape(oval(0, 0, 7.5), middle, 1.3, edge) +
    line("M-1 1C-4-3 3-5 4 0C4 4 0 6-3 5", edge, 1.3);
  return whorl(1, 0, count) + whorl(0.76, 180 / count, count) + whorl(0.53, 10, 5) + heart;
}

/** Draws a rose's leaf, 40 units long, growing from the origin along x. */
export const leaf = () =>
  shape("M0 0C5-13 22-16 40 0C22 15 6 12 0 0Z", LEAF_LIGHT, 1.5, LEAF_EDGE) +
  fill("M1 0H38C22 14 7 11 1 0Z", LEAF_DARK) +
  line("M0 0H33M9 0L15-7M18 0L24-6M9 0L15 7M18 0L24 6", LEAF_EDGE, 0.9);

/** Draws a closed bud, 46 units tall, rising from the origin. */
export function bud() {
  const [light, middle, deep, edge] = TONES.bronze[1];
  const sepal = shape("M0 0C-13-2-17-14-19-28C-11-22-3-14 0 0Z", LEAF_LIGHT, 1.3, LEAF_EDGE);
  return (
    shape("M-8-30C-9-40-5-45 1-46C8-45 9-38 8-30Z", deep, 1.4, edge) +
    shape("M0-2C16-6 17-26 11-40C0-36-12-22 0-2Z", middle, 1.4, edge) +
    shape("M0-2C-17-6-17-26-12-39C0-34 14-18 0-2Z", light, 1.4, edge) +
    sepal +
    flip(sepal) +
    shape(oval(0, 0, 5.5, 5), LEAF_DARK, 1.3, LEAF_EDGE)
  );
}

/** @param {string} d */
const stem = (d) => line(d, LEAF_EDGE, 5.5) + line(d, LEAF_LIGHT, 3);

/** @type {(x: number, y: number, scale: number, angle: number) => string} */
const leafAt = (x, y, scale, angle) => place(x, y, leaf(), scale, angle);

/** The x, y and scale of each bloom on a bush of one, two or three. */
const BLOOMS = [
  [[0, -60, 0.72]],
  [
    [-20, -44, 0.56],
    [17, -68, 0.62],
  ],
  [
    [-24, -40, 0.5],
    [25, -43, 0.52],
    [0, -72, 0.58],
  ],
];

/** @param {Metal[]} metals @param {number} shade */
function bush(metals, shade) {
  const blooms = BLOOMS[metals.length - 1].map(([x, y, scale], index) =>
    place(x, y, rose(metals[index], shade), scale, 25 * (shade + index)),
  );
  return (
    stem("M0 0Q-4-25 0-50") +
    leafAt(-1, -12, 1.05, -165) +
    leafAt(-1, -16, 1.1, -12) +
    leafAt(-12, -62, 0.98, -140) +
    leafAt(12, -52, 0.95, -18) +
    blooms.join("")
  );
}

const daisy = radial(6, fill(oval(0, -4.4, 2.3, 3.2), "#dfe6ff")) + fill(oval(0, 0, 2), "#f3c94f");
const grass = line("M-12 0Q-13-10-20-15M-4 0Q-4-13-8-21M5 0Q6-10 11-17", "#4f9a58", 2.4);

const UNOPENED = {
  bud: () =>
    stem("M0 0Q-6-25 1-48") +
    leafAt(-2, -12, 0.9, -158) +
    leafAt(-2, -22, 0.9, -22) +
    place(1, -47, bud(), 1.05, 6),
  shoot: () => stem("M0 0Q-3-14 0-28") + leafAt(-1, -20, 0.75, -150) + leafAt(0, -28, 0.8, -38),
};

/**
 * Draws what grows on a day: a bloom for each medal, or else a bud, a shoot or grass.
 * @param {Metal[] | "bud" | "shoot" | null} growth
 * @param {number} variety Any whole number. It keeps neighbours from looking alike.
 */
export function plantSvg(growth, variety) {
  let plant = grass + (variety % 3 ? "" : place(17, -12, daisy));
  if (growth) plant = Array.isArray(growth) ? bush(growth, variety) : UNOPENED[growth]();
  return svgDocument(110, 110, place(55, 108, variety % 2 ? flip(plant) : plant));
}

/**
 * Draws one rose between two leaves.
 * @param {Metal} metal
 * @param {number} [shade]
 */
export const sprig = (metal, shade) =>
  leafAt(-26, 16, 1.25, 160) + leafAt(26, 16, 1.25, 20) + rose(metal, shade);
