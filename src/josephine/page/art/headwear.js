/** Crowns, diadems and military hats, in head space. */

import { LEAF, laurel, palmette, rosette } from "./ornament.js";
import {
  along,
  CRIMSON,
  curvePath,
  dots,
  fill,
  GOLD,
  GOLD_DARK,
  GOLD_EDGE,
  GOLD_LIGHT,
  hatch,
  INK,
  line,
  MIDNIGHT,
  mirrored,
  oval,
  place,
  radial,
  shape,
  WHITE,
  WHITE_EDGE,
} from "./svg.js";

/** @typedef {import("./courts.js").Livery} Livery */

const FELT = "#211d27";

/** Any document that uses `gilt` must include this once. */
export const GILT_GRADIENT =
  `<linearGradient id="gilt" y2=".7"><stop stop-color="${GOLD_LIGHT}"/>` +
  `<stop offset=".5" stop-color="#e2b550"/><stop offset="1" stop-color="#bd8a2e"/></linearGradient>`;

/** @type {(d: string, width?: number) => string} */
export const gilt = (d, width = 0.9) => shape(d, "url(#gilt)", width, GOLD_EDGE);

/** @type {(d: string, width: number) => string} */
export const goldCord = (d, width) => line(d, GOLD_EDGE, width + 1.3) + line(d, GOLD, width);

/** @type {(d: string, size: number) => string} */
export const pearls = (d, size) =>
  dots(d, WHITE_EDGE, size + 1.1, size + 0.6) + dots(d, WHITE, size, size + 0.6);

/** @type {(x: number, y: number, radius: number) => string} */
export const pearl = (x, y, radius) => shape(oval(x, y, radius), WHITE, 0.6, WHITE_EDGE);

/** @type {(x: number, y: number, size: number, colour: string) => string} */
export const jewel = (x, y, size, colour) =>
  place(
    x,
    y,
    shape(oval(0, 0, 4.4, 5.4), GOLD_LIGHT, 0.6, GOLD_EDGE) +
      fill(oval(0, 0, 3, 4), colour) +
      fill(oval(-1, -1.5, 0.9, 1.2), WHITE, 0.8),
    size,
  );

/** Sets a crown, drawn upright about its own centre line, on the brow.
 * @type {(body: string) => string} */
const onBrow = (body) => place(2, -31, body, 1, 3);

/** @type {(livery: Pick<Livery, "gem">) => string} */
const circlet = ({ gem }) =>
  gilt("M-38 3Q0-5 38 3L40-10Q0-18-40-10Z") +
  fill("M22 0L38 3L40-10L23-13Z", GOLD_DARK, 0.45) +
  line("M-38 0Q0-8 38 0M-39-8Q0-16 39-8", GOLD_LIGHT, 1) +
  jewel(0, -7.5, 1.15, gem) +
  mirrored(
    jewel(20, -6.5, 0.85, gem) +
      pearl(10.5, -7.5, 2.3) +
      pearl(28, -5.5, 2.1) +
      jewel(35, -4.2, 0.6, gem),
  );

const FLEURON =
  gilt(
    "M-4 0C-3-4-12-3-11-10C-9-14-5-12-3-9C-7-15-3-19 0-23C3-19 7-15 3-9C5-12 9-14 11-10C12-3 3-4 4 0Z",
  ) + line("M0-3V-17", GOLD_LIGHT, 1.3);

/** @type {(livery: Pick<Livery, "cloth" | "gem">) => string} */
export const imperialCrown = (livery) =>
  onBrow(
    shape("M-38-10C-54-36-24-48 0-40C24-48 54-36 38-10Z", livery.cloth) +
      mirrored(
        goldCord("M38-11C56-40 20-50 0-40M19-14C29-36 14-45 0-40", 4) +
          dots("M38-11C56-40 20-50 0-40M19-14C29-36 14-45 0-40", WHITE, 2.4, 4.4),
      ) +
      goldCord("M0-14V-40", 5) +
      goldCord("M0-48V-58M-4-54.5H4", 2.2) +
      gilt(oval(0, -45, 5.2)) +
      mirrored(place(32, -10, FLEURON, 0.7, 14) + place(17, -12, FLEURON, 0.55, 5)) +
      place(0, -13, FLEURON, 0.9) +
      circlet(livery),
  );

/** @type {(livery: Livery) => string} */
export const openCrown = (livery) =>
  onBrow(
    shape("M-37-10C-38-48 38-48 37-10Z", livery.cloth) +
      mirrored(
        goldCord("M13-14L14.5-33M31-12L36-29", 1.6) +
          pearl(14.5, -35, 3) +
          pearl(36.5, -31, 2.8) +
          place(38, -9, FLEURON, 0.95, 24) +
          place(22, -12, FLEURON, 1.3, 9),
      ) +
      place(0, -13, FLEURON, 1.65) +
      jewel(0, -28, 0.8, livery.gem) +
      circlet(livery),
  );

/** @type {(livery: Livery) => string} */
export const rayedCrown = (livery) =>
  onBrow(
    shape("M-37-10C-38-42 38-42 37-10Z", livery.cloth) +
      along([-34, -8, -14, -13, 14, -13, 34, -8], 5, (t) => {
        const ray =
          gilt("M-9 0Q-2-14 0-34Q2-14 9 0Z") +
          fill("M0 0V-32Q2-14 8.5 0Z", GOLD_DARK, 0.5) +
          pearl(0, -35, 3.2);
        return place(0, 0, ray, t === 0.5 ? 1.15 : 1.02, (t - 0.5) * 14);
      }) +
      circlet(livery),
  );

/** Draws a Caesar's wreath and rays, for a profile.
 * @type {(livery: Livery) => string} */
export const laurelCrown = ({ cloth }) =>
  shape(
    "M42-8C58-12 62 6 54 20C50 30 58 38 60 46L53 43L50 49C44 36 42 28 48 17C53 6 50-2 42-2Z",
    cloth,
  ) +
  along([-19, -40, 0, -42, 22, -35, 39, -20], 5, (t) =>
    place(
      0,
      0,
      gilt("M-8 0Q-2-14 0-36Q2-14 8 0Z") +
        fill("M0 0V-34Q2-14 7.5 0Z", GOLD_DARK, 0.5) +
        pearl(0, -36, 2.8),
      1,
      -10 - t * 8,
    ),
  ) +
  laurel([44, -8, 30, -26, 6, -36, -16, -37], 7, 1.25, GOLD, GOLD_EDGE) +
  jewel(44, -7, 1, cloth);

const DIADEM_LINE = [-33, -33, -20, -48, 16, -51, 37, -30];

/** Draws ornaments standing on a band over the hair, tallest in the middle.
 * @type {(count: number, ornament: string, livery: Livery) => string} */
const diadem = (count, ornament, { gem }) =>
  along(DIADEM_LINE, count, (t) =>
    place(0, 0, ornament, Math.round(115 - 115 * Math.abs(t - 0.5)) / 100, (0.5 - t) * 36),
  ) +
  goldCord(curvePath(DIADEM_LINE), 6) +
  pearls(curvePath(DIADEM_LINE), 3.2) +
  jewel(-1, -46, 1.25, gem);

/** @type {(livery: Livery) => string} */
export const palmetteDiadem = (livery) =>
  diadem(
    5,
    gilt("M-9 0C-17-14-8-25 0-32C8-25 17-14 9 0Z") +
      place(0, -3, palmette(GOLD_DARK), 0.62) +
      jewel(0, -13, 0.85, livery.gem) +
      pearl(0, -33, 2.8),
    livery,
  );

/** @type {(livery: Livery) => string} */
export const pearlDiadem = (livery) =>
  diadem(
    7,
    gilt("M-8 0Q-1-8 0-22Q1-8 8 0Z") +
      shape("M0-21C-7-23-3-30 0-34C3-30 7-23 0-21Z", WHITE, 0.7, WHITE_EDGE) +
      fill(oval(0, -7, 2), livery.gem),
    livery,
  );

/** @type {(livery: Livery) => string} */
export const starDiadem = (livery) =>
  diadem(
    5,
    gilt("M-12 0Q-2-5 0-20Q2-5 12 0Z") +
      place(0, -24, radial(6, gilt("M-2.6-3L0-10.5L2.6-3", 0.7)) + jewel(0, 0, 0.8, livery.gem)),
    livery,
  );

/** Draws the crescent diadem of Juno, for a profile.
 * @type {(livery: Livery) => string} */
export const stephane = ({ gem }) =>
  pearls("M34-45Q45-32 42-14", 3.6) +
  along([-24, -66, -2, -70, 14, -48, 22, -22], 7, (t) =>
    place(0, 2, FLEURON, Math.round(80 - t * 40) / 100),
  ) +
  gilt("M-20-40L-27-66C-2-72 16-48 23-17C12-32-2-41-20-40Z") +
  line("M-24-63C-2-67 12-48 18-29", GOLD_LIGHT, 1.3) +
  pearls("M-20-41C-2-42 12-33 23-17", 3.2) +
  jewel(-15, -54, 1.2, gem) +
  jewel(-2, -50, 0.95, gem) +
  jewel(8, -42, 0.7, gem);

/** Drawn behind the head and shoulders. */
export const VEIL =
  shape(
    "M-26-46C-48-30-46 10-52 40Q-58 64-70 90H88C66 56 62 20 54-16C48-50 10-66-26-46Z",
    WHITE,
    0.9,
    "#7d7468",
  ) +
  line(
    "M-41-10C-42 30-48 60-58 88M-34 20Q-36 56-44 86M46-14C52 30 58 60 72 88M40 20Q44 56 56 84",
    "#cfc7b8",
    1.6,
  ) +
  dots("M-42-14C-45 26-50 56-65 88M51-14C58 24 63 58 82 88", GOLD, 2.4, 5);

const COCKADE =
  shape(oval(0, 0, 7), WHITE, 0.7) + fill(oval(0, 0, 5), CRIMSON) + fill(oval(0, 0, 2.7), MIDNIGHT);

/** Draws an ostrich feather curling to the right from the origin.
 * @type {(colour: string, barb: string) => string} */
const feather = (colour, barb) =>
  shape(
    "M0 0C-12-18 0-40 24-40C44-40 58-26 54-6Q50-6 49-12Q44-9 42-17Q36-13 33-20Q27-15 24-20Q20-13 16-15Q14-7 9-8Q6 0 0 0Z",
    colour,
    0.8,
    WHITE_EDGE,
  ) +
  along([0, -4, -2, -34, 40, -42, 51, -14], 13, () => line("M0 0Q3-1 6-5M0 0Q4 2 6 7", barb, 0.7)) +
  line("M0-2C-2-34 40-42 51-14", "#9b9081", 0.8);

export const shako = () =>
  place(
    2,
    -24,
    shape("M-35 0L-41-47Q0-56 41-47L37 5Q0-8-35 0Z", "#332e3d", 1) +
      fill("M18-2L21-50L41-47L37 5Z", FELT) +
      line("M-29-8L-33-38", "#666074", 3) +
      gilt("M-41-47Q0-56 41-47L40.3-39Q0-48-40-39Z") +
      dots("M-37-43.5Q0-52 39-43", GOLD_DARK, 3.4, 5.2) +
      goldCord("M-39-36C-30-4 18 0 39-36M40-36Q47-22 45-6", 2.4) +
      hatch("M-39-36C-30-4 18 0 39-36", GOLD_EDGE, 2.6, 2.6) +
      gilt("M45-7C40-3 41 4 40 10H50C49 4 50-3 45-7Z") +
      place(-8, -26, rosette(GOLD, GOLD_EDGE), 1.05) +
      shape("M-36-4Q0-12 37 0V5Q10 0-2 5C-16 10-36 13-46 8Q-43 1-36-4Z", FELT) +
      line("M-44 7.5C-32 11-16 8-2 3.5Q12-1 33 3", GOLD, 1.5) +
      shape("M-9-50C-19-56-14-66-9-68C-4-66 1-56-9-50Z", WHITE, 0.8) +
      place(-9, -45, COCKADE),
    1,
    4,
  );

/** @type {(livery: Livery) => string} */
export const bicorne = ({ cloth, sheen }) => {
  const ridge = "M-70 6C-48-6-42-48-2-48C38-48 46-6 74 10";
  return place(
    2,
    -27,
    dots("M-56-10C-42-28-36-52-2-52C32-52 44-26 58-8", WHITE_EDGE, 13.4, 6) +
      dots("M-56-10C-42-28-36-52-2-52C32-52 44-26 58-8", WHITE, 12, 6) +
      hatch("M-56-10C-42-28-36-52-2-52C32-52 44-26 58-8", "#c5bcab", 9, 3) +
      shape(`${ridge}C50 14 30 2-2 2C-30 2-48 11-70 6Z`, FELT, 1) +
      line("M-46-2C-34-14-30-36-8-39", "#4d4759", 2.4) +
      goldCord(ridge, 4.6) +
      hatch(ridge, GOLD_DARK, 4, 2.8) +
      place(
        10,
        -26,
        shape(oval(0, 0, 12), cloth, 0.8) + radial(14, line("M0-7V-11", sheen)) + COCKADE,
      ) +
      goldCord("M7-42L3-6Q6-2 8-6L15-41", 1.7) +
      jewel(5.5, -6, 0.7, GOLD),
    1,
    -5,
  );
};

/** Draws a velvet court cap.
 * @type {(livery: Livery) => string} */
export const toque = ({ cloth, shade, sheen, gem }) =>
  shape("M-34-30C-58-36-50-62-20-66C10-72 52-62 55-42C56-30 46-24 38-22Z", cloth, 1) +
  fill("M20-34Q40-44 36-61C60-52 60-30 38-22Z", shade) +
  line("M-30-38Q-42-46-36-56M-16-42Q-24-52-18-61M2-42Q0-54 6-62", sheen, 1.6) +
  place(-14, -42, feather(WHITE, "#c5bcab"), 1.15, -2) +
  gilt("M-35-24Q0-37 39-18L41-28Q0-48-37-34Z") +
  along([-33, -29.5, -12, -37, 12, -35, 32, -26], 8, () =>
    place(0, 0, fill(LEAF, GOLD_DARK), 0.42),
  ) +
  jewel(-14, -37, 1.5, gem);

/** Draws a dragoon's brass helmet with its horsehair mane, for a profile.
 * @type {(livery: Livery) => string} */
export const crestedHelmet = ({ accent }) =>
  shape(
    "M-16-80C20-92 58-70 62-30C64 0 56 26 70 62Q58 58 54 48Q54 60 58 70C38 52 44 20 42-10L20-60Z",
    FELT,
    1,
  ) +
  line("M0-80C34-82 56-58 56-24C56 6 50 26 60 52M44-52C54-24 44 20 51 48", "#666074", 0.9) +
  gilt("M-18-50Q-16-66-26-76C8-86 44-66 47-28L30-30Z") +
  hatch("M-16-66C10-73 34-58 41-34", GOLD_DARK, 11, 4) +
  line("M-22-74.5C8-82 40-64 45-32", GOLD_LIGHT, 1.4) +
  shape("M-23-76C-33-78-33-88-27-91C-19-90-15-82-23-76Z", accent) +
  gilt("M-31-26C-32-52-10-63 10-61C34-58 47-38 46-8Z") +
  fill("M16-60C36-54 47-36 46-8L28-16Q32-42 16-60Z", GOLD_DARK, 0.5) +
  line("M-21-43Q-12-55 4-55", "#fff3c9", 3) +
  shape("M-31-22L-48-13Q-28-10-8-19Z", FELT) +
  line("M-47-13Q-28-10-9-18", GOLD, 1.4) +
  shape("M-32-21L-31-37C0-40 26-32 47-19L46-2C24-14-2-22-32-21Z", "#c99a58") +
  dots("M-26-32C0-34 24-27 44-16", INK, 3.2, 8) +
  dots("M-22-25.5C0-27 24-20 44-8", INK, 2.6, 8) +
  goldCord("M13-12C12 14 4 40-14 53", 5) +
  hatch("M13-12C12 14 4 40-14 53", GOLD_EDGE, 5, 3.4) +
  place(13, -14, rosette(GOLD, GOLD_EDGE), 0.9);
