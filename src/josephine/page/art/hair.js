/** Hair, beards and moustaches, in head space. */

import { EAR } from "./faces.js";
import { along, line, oval, place, repeat, shape } from "./svg.js";

/** @typedef {{base: string, light: string, dark: string}} HairColour */

/** @satisfies {Record<string, HairColour>} */
export const HAIR = {
  black: { base: "#2e2630", light: "#6f6578", dark: "#120d13" },
  chestnut: { base: "#5a3220", light: "#a36b41", dark: "#2b150d" },
  auburn: { base: "#93431f", light: "#d68748", dark: "#4a1c0c" },
  blond: { base: "#d3a052", light: "#f7dfa0", dark: "#77491b" },
  silver: { base: "#cfccc8", light: "#fffdf7", dark: "#625d62" },
};

/** @type {(hair: HairColour, d: string, strands: string) => string} */
const mass = (hair, d, strands) =>
  shape(d, hair.base, 1, hair.dark) +
  line(strands, hair.light, 0.9) +
  place(1.4, 1.6, line(strands, hair.dark, 0.6));

/** @type {(hair: HairColour) => string} */
const curl = ({ base, light, dark }) =>
  shape("M-6 0C-6-8 6-8 6.5-1C7 6-1 8-4 4.5Q-6 3-6 0Z", base, 0.7, dark) +
  line("M4 1C5-5-4-6-4 0C-4 4 1 4.5 1.5 1", light, 0.9) +
  line("M1.5 1Q1-2-1.2-.5", dark, 0.9);

/** Draws a comma-shaped lock, falling from the origin.
 * @type {(hair: HairColour) => string} */
const lock = ({ base, light, dark }) =>
  shape("M-4-5C-7 2-2 7-8 14C2 13 8 5 5-5", base, 0.7, dark) +
  line("M1-4C3 2 1 8-3 11M-2-4Q-3 0-2 4", light, 0.7);

/** Draws a lock of hair at each spot, given as x, y, scale and angle.
 * @type {(body: string, spots: number[][]) => string} */
const scatter = (body, spots) =>
  spots.map(([x, y, scale, angle]) => place(x, y, body, scale, angle)).join("");

/** @type {(hair: HairColour, curve: number[], count: number, size: number) => string} */
const curls = (hair, curve, count, size) =>
  along(curve, count, (_, i) =>
    place(0, i % 2 ? 1.2 : -1.2, curl(hair), size * (i % 3 ? 1 : 0.88), i * 70),
  );

/** Draws a corkscrew curl hanging from the origin.
 * @type {(hair: HairColour, turns: number) => string} */
const ringlet = ({ base, light, dark }, turns) =>
  line(`M0 ${turns * 6 - 4}q4 6-1 9`, base, 1.6) +
  repeat(turns, (i) => {
    const turn = turns - 1 - i;
    const coil =
      shape("M-5-2Q0-3 4.5-6C7-3 6 1 4 2.5Q0 5-4 5C-6 3-6 0-5-2Z", base, 0.7, dark) +
      line("M-3.5 2.5Q1 2 4-1.5", light, 1);
    return place(0, turn * 6, coil, (100 - turn * 6) / 100);
  });

/** Draws hair parted in the middle and drawn back over the ears.
 * @type {(hair: HairColour) => string} */
const parted = (hair) =>
  mass(
    hair,
    "M-10-33C-16-24-25-21-30-12L-32 2C-42-10-41-34-27-46C-10-60 24-57 37-38C47-24 45 0 36 14C36 4 32 2 28 4C25-4 22-13 14-19C6-24-4-25-10-33Z",
    "M-7-35C4-26 22-27 31-4M-4-39C10-31 28-31 36-4M2-43C18-39 34-32 40-10M-13-35C-20-27-30-26-34-10M-15-40C-26-34-34-30-37-16",
  );

/** @type {(hair: HairColour) => string} */
export const clusteredCurls = (hair) =>
  curls(hair, [20, -52, 44, -52, 52, -30, 43, -8], 7, 1.4) +
  place(37, 18, ringlet(hair, 6), 1.1, -6) +
  parted(hair) +
  curls(hair, [-16, -33, -28, -32, -36, -22, -36, -6], 5, 1) +
  curls(hair, [4, -34, 20, -34, 34, -24, 36, -6], 6, 1.15) +
  curls(hair, [-2, -28, 12, -27, 26, -20, 28, -2], 6, 0.95) +
  curls(hair, [-17, -27, -22, -26, -27, -23, -30, -17], 3, 0.8) +
  line("M27 2C28 9 22 13 21.5 8.5Q22 6 24 7", hair.base, 1.1);

/** @type {(hair: HairColour) => string} */
export const ringlets = (hair) =>
  place(-37, -10, ringlet(hair, 7), 1.05, -2) +
  parted(hair) +
  place(42, -12, ringlet(hair, 7), 1.15, -4) +
  place(34, -12, ringlet(hair, 8), 1.15, 0) +
  place(27, -14, ringlet(hair, 4), 0.95, -2) +
  curls(hair, [16, -24, 24, -22, 32, -20, 41, -19], 4, 1) +
  curls(hair, [-26, -24, -30, -22, -34, -19, -37, -16], 3, 0.9);

/** @type {(hair: HairColour) => string} */
export const smoothBands = (hair) =>
  parted(hair) + line("M27 0C29 10 21 15 20 10Q20.5 7 23 8", hair.base, 1.3);

/** Draws Grecian waves and a high knot, for a profile.
 * @type {(hair: HairColour) => string} */
export const chignon = (hair) =>
  place(55, -16, ringlet(hair, 7), 1.1, -3) +
  place(46, -8, ringlet(hair, 8), 1.05, 2) +
  shape(oval(47, -30, 16, 18), hair.base, 1, hair.dark) +
  curls(hair, [36, -46, 64, -54, 70, -16, 46, -14], 7, 1.25) +
  place(49, -31, curl(hair), 1.6) +
  mass(
    hair,
    "M-27-28C-30-44-10-55 10-54C34-53 46-36 44-14C43 4 36 16 27 28C24 20 25 10 23 2Q18-4 12 3C6 0 3-8-2-14C-8-22-18-22-27-28Z",
    "M-16-30C0-28 4-12 22-10Q34-10 41-20M-8-35C6-32 10-20 24-18Q34-18 40-25M6-42Q22-28 38-30M14-49Q28-44 36-35M27 18Q38 4 41-12M27 7Q35 0 37-8M2-13Q10-4 20-5",
  ) +
  curls(hair, [-27, -31, -14, -26, -2, -22, 5, -4], 7, 0.95) +
  place(7, 4, ringlet(hair, 3), 0.7);

/** Draws short hair brushed forward, in the manner of a Roman bust.
 * @type {(hair: HairColour) => string} */
export const cropped = (hair) =>
  mass(
    hair,
    "M-31-12L-33-2C-42-16-40-36-27-46C-10-58 24-56 37-38C47-24 46 4 38 20Q35 29 30 31L29 6L28 12L24 10C25-2 24-14 19-25Q-4-33-27-26Z",
    "M41-22Q43-8 40 4M36-26Q38-14 34-6M-34-28Q-38-20-35-10M36 19L33 26",
  ) +
  place(31, 1, EAR) +
  scatter(lock(hair), [
    [33, -16, 1, 20],
    [28, -22, 1.05, 22],
    [20, -31, 1, 15],
    [-29, -27, 0.95, -5],
    [10, -33, 1, 20],
    [-20, -32, 0.9, 15],
    [0, -33, 1.1, 18],
    [-10, -33, 0.95, 22],
  ]);

/** @type {(hair: HairColour) => string} */
export const croppedProfile = (hair) =>
  mass(
    hair,
    "M-27-28C-30-44-10-55 10-54C34-53 47-36 46-12C45 6 38 18 33 34L22 24C28 8 26-8 13-2L11 15L4 13C5 2 0-8-6-14L-10-26Z",
    "M-10-46Q8-52 26-44M-4-40Q16-44 34-34M8-2L7 10",
  ) +
  scatter(lock(hair), [
    [34, 18, 1, -5],
    [39, 4, 1.1, 10],
    [31, 2, 1, 0],
    [40, -12, 1.1, 5],
    [30, -14, 1.1, 20],
    [38, -27, 1.1, 0],
    [18, -17, 1.1, 45],
    [7, -14, 1.1, 35],
    [1, -23, 1.1, 40],
    [-8, -31, 1, 30],
    [-16, -34, 1, 30],
    [-23, -35, 0.95, 20],
  ]);

/** @type {(hair: HairColour) => string} */
export const tousled = (hair) =>
  curls(hair, [-33, -26, -39, -18, -39, -8, -37, 2], 4, 1) +
  curls(hair, [38, -30, 48, -14, 48, 10, 36, 28], 7, 1.25) +
  cropped(hair) +
  curls(hair, [20, -26, 28, -22, 32, -14, 30, -6], 4, 1);

/** @type {(hair: HairColour) => string} */
export const whiskers = (hair) =>
  mass(
    hair,
    "M25-2L30-2C31 10 30 24 24 33Q17 34 13 28C20 23 24 12 25-2Z",
    "M27 8Q26 20 19 28M28 18Q26 26 22 30",
  );

/** @type {(hair: HairColour) => string} */
export const curledMoustache = ({ base, light, dark }) =>
  shape(
    "M-12 26C-6 23-1 27 4 28Q10 28 11 22C14 31 6 34-1 32Q-8 31-12 29Q-16 32-22 32C-29 33-33 28-31 23Q-29 29-24 27.5C-20 26-17 23.5-12 26Z",
    base,
    0.6,
    dark,
  ) + line("M-9 27Q-2 29 5 30.3M-15 27.3Q-19 29.5-25 30", light, 0.6);

/** @type {(hair: HairColour) => string} */
const heavyMoustache = (hair) =>
  mass(
    hair,
    "M-12 25.5C-4 22 4 28 10 39C2 39-7 34-12 30.5C-16 34-22 38-28 37C-25 29-19 23-12 25.5Z",
    "M-9 27Q-1 29 4 35M-16 27Q-21 30-24 34",
  );

/** @type {(hair: HairColour) => string} */
export const fullBeard = (hair) =>
  mass(
    hair,
    "M26 0L31 2C35 22 34 40 26 54C22 66 12 72 6 80Q-2 82-9 92Q-14 82-21 79C-24 70-31 64-31 52C-35 42-33 28-31 19Q-28 30-22 34Q-18 40-11 39.5Q-2 40 5 32C16 28 24 18 26 0Z",
    "M29 20C30 36 22 40 21 52M22 28C20 40 12 44 14 58Q12 66 6 72M12 38C4 48 10 58 2 70M2 44C-4 54 2 64-5 80M-7 46C-12 58-6 66-10 82M-16 44C-20 56-13 64-17 74M-25 40C-28 52-21 58-23 66M-30 32Q-32 42-29 50",
  ) + heavyMoustache(hair);

/** @type {(hair: HairColour) => string} */
export const shortBeard = (hair) =>
  mass(
    hair,
    "M25 0L31 2C33 18 32 32 26 42C18 54 2 62-13 65C-22 60-29 48-31 34L-32 19Q-28 32-22 36Q-19 43-14 42L-11 39L-7 42Q2 42 6 34C16 30 24 18 25 0Z",
    "M28 18Q27 32 19 42M20 32Q16 44 7 51M9 41Q5 52-3 57M-3 46Q-5 54-10 60M-13 47V57M-21 43Q-21 51-18 56M-28 34Q-27 43-24 48",
  ) + curledMoustache(hair);
