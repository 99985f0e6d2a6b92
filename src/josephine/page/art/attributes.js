/** What the figures hold. Each thing is gripped at the origin and rises at most 86 units. */

import { SKIN, SKIN_LINE, SKIN_SHADE } from "./faces.js";
import { gilt, goldCord, jewel, pearl, pearls } from "./headwear.js";
import { LEAF, palmette } from "./ornament.js";
import {
  dots,
  fill,
  GOLD,
  GOLD_DARK,
  GOLD_EDGE,
  GOLD_LIGHT,
  group,
  hatch,
  line,
  mirrored,
  oval,
  place,
  radial,
  repeat,
  shape,
  WHITE,
  WHITE_EDGE,
} from "./svg.js";

/** @typedef {import("./courts.js").Livery} Livery */
/** @typedef {(livery: Livery) => string} Attribute */

const STEEL = "#e4e8ee";
const STEEL_SHADE = "#93a0b3";
const STEM = "#2c5a34";

/** Draws a forearm and a hand closed round the origin; a lady's arm is bare.
 * @type {(livery: Livery, lady?: boolean) => string} */
export function hand({ cloth }, lady) {
  const fingers = repeat(4, (i) =>
    place(
      i === 3 ? 1.5 : Math.abs(i - 1) * 0.6,
      -6 + i * 4.1,
      shape("M6-2.6L-4.5-2C-8-1.8-8 2.2-4.5 2.2L5 1.7", SKIN, 0.6, SKIN_LINE),
      1,
      -8,
    ),
  );
  const palm =
    shape(
      "M-1-9C5-12 11-8 12.5-1C14 6 11 11 12 16L17 48H-3L1 16C0 12-2 10-2 6Z",
      SKIN,
      0.7,
      SKIN_LINE,
    ) +
    fill("M10-5C14 5 9 10 9 16L12 48H16.5L11.6 16C11 10 15 3 10-5Z", SKIN_SHADE, 0.6) +
    fingers +
    shape("M7-9C3-13-2-14-5.5-12C-7-10-4-8.5 0-8.5", SKIN, 0.6, SKIN_LINE);
  if (lady)
    return place(
      0,
      0,
      palm + goldCord("M1 18Q6 20 12 17.5", 2.4) + dots("M1 18Q6 20 12 17.5", WHITE, 1.6, 2.7),
      0.9,
    );
  return (
    palm +
    shape("M-3 18H16L21 50H-8Z", cloth) +
    gilt("M-3 14Q6 17 15 13L17.5 23Q6 27-5 24Z") +
    dots("M-1.5 19.5Q6 22 15 18.5", GOLD_DARK, 2, 3.6)
  );
}

/** @type {Attribute} */
export const sword = ({ gem }) =>
  shape("M-4.5-16L-4-74L0-86L4-74L4.5-16Z", STEEL, 0.8) +
  fill("M0-16V-85L3.6-74L4-16Z", STEEL_SHADE) +
  goldCord("M0-14V14", 4) +
  mirrored(gilt("M0-20Q9-18 15-22C21-23 21-14 15-14Q8-15 0-13Z")) +
  jewel(0, -18, 0.95, gem) +
  gilt(oval(0, 14, 4));

const STAFF =
  goldCord("M0-52V46", 3.4) +
  line("M-.6-50V44", GOLD_LIGHT, 0.9) +
  gilt(oval(0, -20, 3.8, 2) + oval(0, -46, 4.4, 2.2), 0.7);

/** @type {Attribute} */
export const eagleSceptre = () =>
  STAFF +
  place(
    0,
    -53,
    mirrored(
      gilt("M2-16C6-18 7-25 15-26C19-20 18-8 15-1L13-7L11-3L9.5-8L7-5L3-9Z", 0.7) +
        line("M15-21L13-8M11.5-20L9.5-9M8-17L6.5-9", GOLD_DARK, 0.7) +
        goldCord("M2-6L4.5 0", 1.6),
    ) +
      gilt("M0 0C-6-8-5-15-2.5-21L-7.5-21.5C-7-25-3-28 0-27C4-26 3-22 3.5-19C6-13 5-7 0 0Z", 0.7) +
      fill(oval(-2, -24, 0.7), "#2a1c1c") +
      gilt("M-8 0H8L6 4H-6Z", 0.7),
  );

/** @type {Attribute} */
export const sceptre = ({ gem }) =>
  STAFF +
  place(
    0,
    -52,
    gilt("M-3 0C-18-8-14-20 0-30C14-20 18-8 3 0Z") +
      place(0, -3, palmette(GOLD_DARK), 0.6) +
      jewel(0, -10, 1, gem) +
      pearl(0, -31, 2.3) +
      gilt(oval(0, 1, 5.5, 2.4), 0.7),
  );

/** @type {Attribute} */
export const orb = ({ cloth, sheen, gem }) =>
  goldCord("M0-12V16", 3.4) +
  place(
    0,
    -31,
    shape(oval(0, 0, 16), cloth, 1.6, GOLD) +
      line(oval(0, 0, 17), GOLD_EDGE, 0.7) +
      line("M-11-5Q-10-10-6-11.5", sheen, 2.2) +
      goldCord("M-15.5 0Q0 6 15.5 0M0 3V-16", 4) +
      pearls("M-14 .6Q0 6 15.5 0", 2) +
      place(0, -27, radial(4, gilt("M-1.5 0L-4.5-10.5H4.5L1.5 0Z", 0.7)) + jewel(0, 0, 0.65, gem)),
  );

/** @type {(x: number, y: number, size: number, angle: number) => string} */
const greenLeaf = (x, y, size, angle) =>
  place(
    x,
    y,
    shape(LEAF, "#4c8a50", 0.6, "#1c3a22") + line("M1 0H15", "#1c3a22", 0.5),
    size,
    angle,
  );

/** @type {Attribute} */
export const rose = () => {
  const petal = "M-6-4C-12-11-5-16 0-14C5-16 12-11 6-4Z";
  return (
    line("M-1 18C2-6-2-26 2-48M0-22Q12-28 17-40", STEM, 1.7) +
    greenLeaf(0, -18, 0.95, -140) +
    greenLeaf(0, -15, 0.9, -15) +
    greenLeaf(0, -34, 0.95, -160) +
    greenLeaf(6, -60, 0.9, -50) +
    place(
      17,
      -39,
      shape("M0 0C-6-3-3-10 0-12C3-10 6-3 0 0Z", "#d8485c", 0.6) +
        fill("M0 2L-4.5-5L0-2L4.5-5Z", STEM),
      1,
      22,
    ) +
    place(
      1,
      -53,
      radial(5, shape(petal, "#ec8792", 0.6, "#7c1527")) +
        place(0, 0, radial(5, shape(petal, "#dc5367", 0.8, "#7c1527")), 0.72, 36) +
        shape(oval(0, 0, 5.4), "#c22c47", 0.6, "#7c1527") +
        line("M-4 2C-5-5 4-5 3.5 0C3 4-2.5 3-1.5-.5Q0-2 1-.3", "#f3aab0", 0.7),
      1.1,
    )
  );
};

/** @type {Attribute} */
export const lily = () => {
  const petal =
    shape("M0 0C-7-6-5-14 0-20C5-14 7-6 0 0Z", WHITE, 0.7, WHITE_EDGE) +
    line("M0-3V-14", "#cfc7b8", 0.9);
  return (
    line("M-1 18C2-6-2-30 2-52M1-30Q12-32 17-38", STEM, 1.7) +
    greenLeaf(0, -14, 1.1, -125) +
    greenLeaf(0, -16, 1.1, -35) +
    greenLeaf(0, -26, 1, -130) +
    place(16, -36, petal, 0.75, 35) +
    place(
      1,
      -57,
      place(0, 0, radial(3, petal), 0.95, 70) +
        place(0, 0, radial(3, petal), 1, 10) +
        radial(6, line("M0 0L1-6", GOLD_DARK, 0.6) + fill(oval(1, -7, 1.3), "#d88a1f")),
    )
  );
};

/** @type {Attribute} */
export const fan = ({ cloth, sheen }) =>
  place(
    0,
    -6,
    repeat(9, (i) =>
      group(
        `rotate(${i * 11 - 44})`,
        shape("M0 4L-2-20H2Z", WHITE, 0.5, GOLD_DARK) +
          shape("M-2-19L-4.4-44Q0-49 4.4-44L2-19Z", i % 2 ? sheen : cloth, 0.5) +
          shape("M-4.1-41L-4.5-45Q0-51 4.5-45L4.1-41Z", WHITE, 0.5, WHITE_EDGE) +
          line("M-3.8-40H3.8M-2-20H2", GOLD, 1.5) +
          fill("M0-36L1.7-31L0-26L-1.7-31Z", GOLD_LIGHT),
      ),
    ),
  );

/** @type {Attribute} */
export const lyre = ({ gem }) =>
  goldCord("M0-12V14", 3) +
  line("M-5-58L-4-18M-1.7-58L-1.3-18M1.7-58L1.3-18M5-58L4-18", GOLD_EDGE, 0.6) +
  goldCord("M-15-57H15", 2) +
  mirrored(
    gilt(
      "M0-11C20-11 25-28 17-41C12-50 10-58 15-63C18-65 20-62 18-60C24-60 22-70 15-69C5-66 6-52 11-41C15-31 12-23 0-23Z",
    ) + line("M8-16C20-21 19-32 14-41", GOLD_LIGHT, 1),
  ) +
  jewel(0, -17, 0.9, gem);

/** @type {Attribute} */
export const sabre = () =>
  shape("M-3.5-14C-5-40 0-66 16-85C9-62 3-42 4-14Z", STEEL, 0.8) +
  line("M-.5-17C-1-40 3-62 11-76", STEEL_SHADE, 1.4) +
  goldCord("M0-14V13M-13-15H11M-11-15C-16-4-14 10-1 13", 2.6) +
  gilt(`M0-22L3.5-15L0-10L-3.5-15Z${oval(0, 13, 3.4)}`, 0.7);

/** @type {Attribute} */
export const lance = ({ cloth }) =>
  shape("M1-64C12-68 18-58 30-61L20-51L30-39C18-37 12-46 1-42Z", WHITE, 0.7) +
  shape("M1-64C12-68 18-58 30-61L20-51C14-52 8-56 1-53Z", cloth, 0.7) +
  line("M0-66V46", "#2a1c1c", 4.2) +
  line("M0-66V46", "#94653a", 2.8) +
  shape("M0-86C2-79 7-72 1.5-67H-1.5C-7-72-2-79 0-86Z", STEEL, 0.7) +
  line("M0-81V-68", STEEL_SHADE, 1) +
  gilt(oval(0, -66, 3.2, 1.8), 0.6);

/** @type {Attribute} */
export const baton = ({ cloth }) =>
  place(
    0,
    0,
    shape("M-4.5-58H4.5V22H-4.5Z", cloth) +
      dots("M-1.8-50V-10", GOLD_LIGHT, 2, 8) +
      dots("M1.8-46V-10", GOLD_LIGHT, 2, 8) +
      gilt("M-5.5-55V-63L-7-66Q0-70 7-66L5.5-63V-55ZM-5.5 17H5.5V25H-5.5Z") +
      hatch("M-5-59H5", GOLD_DARK, 5, 2),
    1,
    8,
  );

/** @type {Attribute} */
export const trumpet = ({ cloth }) =>
  shape("M2-52H27V-24L14.5-17L2-24Z", cloth, 1.4, GOLD) +
  place(14.5, -31, palmette(GOLD), 0.48) +
  goldCord("M0-44C-11-46-9-34-9-26S-8-12 0-14", 1.8) +
  gilt("M-1.6 40V-48C-2-64-5-71-13-76H13C5-71 2-64 1.6-48V40Z") +
  shape(oval(0, -76, 13, 3.2), GOLD_DARK, 1.2, GOLD) +
  line("M-5-70Q-1-64-.5-54", GOLD_LIGHT, 1.2) +
  gilt(oval(0, -50, 3.4, 2.2), 0.6);
