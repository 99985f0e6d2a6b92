/** Men's clothes, in body space: x = 0 is the middle of the card and y runs from its top. */

import { gilt, goldCord, jewel, pearl } from "./headwear.js";
import { bee, laurel, rosette } from "./ornament.js";
import {
  along,
  curvePath,
  dots,
  fill,
  flip,
  GOLD,
  GOLD_DARK,
  GOLD_EDGE,
  GOLD_LIGHT,
  hatch,
  INK,
  line,
  mirrored,
  oval,
  place,
  radial,
  repeat,
  round,
  shape,
  WHITE,
} from "./svg.js";

/** @typedef {import("./courts.js").Livery} Livery */
/** @typedef {(livery: Livery) => string} Costume */

export const LINEN_SHADE = "#d9d0bd";
export const LINEN_LINE = "#7d7468";

/** @type {(spots: number[][]) => string} */
export const ermineTails = (spots) =>
  spots
    .map(([x, y]) =>
      place(
        x,
        y,
        fill("M0-2C1 1 3 4 2 6L.8 5L0 7.5L-.8 5L-2 6C-3 4-1 1 0-2Z", INK) +
          dots("M-1.6-2.4L0-4.2L1.7-2.3", INK, 1.2, 2.4),
        0.9,
        -x / 4,
      ),
    )
    .join("");

/** @type {(colour: string) => string} */
export const orderStar = (colour) =>
  radial(8, shape("M-2.6-3L0-10.5L2.6-3Z", WHITE, 0.5, LINEN_LINE)) +
  gilt(oval(0, 0, 4), 0.5) +
  fill(oval(0, 0, 2.3), colour);

/** @type {(curve: number[], count: number, livery: Livery) => string} */
const orderChain = (curve, count, { gem }) =>
  goldCord(curvePath(curve), 2.4) +
  along(curve, count, (_, i) =>
    i % 2 ? jewel(0, 0, 0.75, gem) : place(0, 0, rosette(GOLD, GOLD_EDGE), 0.52),
  );

const LACE_RUFF = along(
  [-20, 102, -16, 114, 18, 114, 24, 98],
  12,
  () =>
    shape("M-2-5L-3.6 8Q0 13 3.6 8L2-5Z", WHITE, 0.6, LINEN_LINE) + line("M0 0V8", LINEN_SHADE, 1),
);

const CRAVAT =
  shape("M-13 99Q-2 108 15 96L16 110Q0 120-13 111Z", WHITE, 0.7, LINEN_LINE) +
  line("M-11 106Q0 112 14 103", LINEN_SHADE, 1) +
  repeat(3, (i) =>
    place(
      -1,
      125 - i * 7,
      shape(
        "M-3 0L-10 10Q-8 14-5 12Q-3 16 0 13.5Q3 16 5 12Q8 14 10 10L3 0Z",
        WHITE,
        0.6,
        LINEN_LINE,
      ) + line("M-2 4L-5 11M0 4V12M2 4L5 11", LINEN_SHADE, 0.8),
      round(0.85 + i * 0.08),
    ),
  );

/** @type {Costume} */
const mantle = ({ cloth, shade }) =>
  shape(
    "M-14 104C-40 112-70 114-84 130C-98 146-104 170-108 200H108C104 170 98 146 84 130C70 114 40 112 14 104Z",
    cloth,
  ) + mirrored(fill("M74 136Q88 166 88 200H78Q82 166 74 136ZM54 140Q62 170 58 200H52Z", shade));

/** @type {(livery: Livery, spots: number[][]) => string} */
const bees = ({ cloth }, spots) =>
  mirrored(spots.map(([x, y]) => place(x, y, bee(GOLD, cloth), 0.5)).join(""));

/** @type {Costume} */
export const ermineCape = (livery) =>
  mantle(livery) +
  bees(livery, [
    [90, 156],
    [70, 163],
    [48, 171],
    [95, 176],
    [72, 184],
  ]) +
  shape("M-26 140H26L30 200H-30Z", WHITE) +
  mirrored(
    goldCord("M28 150L32 200", 5) + laurel([12, 196, 12, 184, 12, 174, 12, 164], 5, 0.45, GOLD),
  ) +
  shape(
    "M-14 103C-36 110-66 110-82 128Q-85 134-82 139Q-72 148-60 147Q-50 155-36 153Q-20 161 0 157Q20 161 36 153Q50 155 60 147Q72 148 82 139Q85 134 82 128C66 110 36 110 14 103Z",
    WHITE,
  ) +
  mirrored(
    fill("M82 131Q56 148 0 152V156Q20 160 36 152Q50 154 60 146Q80 146 82 131Z", LINEN_SHADE, 0.7) +
      ermineTails([
        [26, 115],
        [52, 119],
        [71, 127],
        [59, 135],
        [44, 141],
        [20, 128],
      ]),
  ) +
  orderChain([-38, 111, -34, 156, 34, 156, 38, 111], 13, livery) +
  place(0, 154, orderStar(livery.gem), 1.05) +
  CRAVAT;

/** @type {Costume} */
export const embroideredCape = (livery) =>
  mantle(livery) +
  bees(livery, [
    [93, 163],
    [72, 176],
    [50, 180],
  ]) +
  shape(
    "M-14 103C-36 110-66 110-82 128L-90 142Q-56 166 0 167Q56 166 90 142L82 128C66 110 36 110 14 103Z",
    WHITE,
  ) +
  mirrored(
    ermineTails([
      [78, 138],
      [62, 146],
      [44, 151],
      [25, 155],
    ]),
  ) +
  shape(
    "M-14 103C-36 110-64 110-79 125Q-50 146 0 148Q50 146 79 125C64 110 36 110 14 103Z",
    livery.cloth,
  ) +
  goldCord("M-79 125Q-50 146 0 148Q50 146 79 125", 2.6) +
  mirrored(laurel([10, 139, 28, 138, 48, 132, 62, 123], 8, 0.5, GOLD)) +
  orderChain([-26, 109, -22, 138, 22, 138, 26, 109], 9, livery) +
  place(0, 147, orderStar(livery.gem), 1.15) +
  LACE_RUFF;

/** @type {Costume} */
export const beeMantle = (livery) =>
  mantle(livery) +
  bees(livery, [
    [58, 126],
    [76, 137],
    [55, 146],
    [91, 155],
    [71, 157],
    [50, 166],
    [68, 178],
    [93, 177],
  ]) +
  shape("M-18 108H18L24 200H-24Z", livery.shade) +
  mirrored(
    laurel([6, 196, 6, 176, 7, 160, 8, 146], 7, 0.42, GOLD) +
      shape("M14 98C24 100 40 106 47 114C42 136 36 160 38 200H18C16 160 20 130 14 98Z", WHITE) +
      fill("M15 104C21 130 17 160 19 200H23C21 160 25 130 15 104Z", LINEN_SHADE) +
      ermineTails([
        [27, 111],
        [36, 121],
        [27, 130],
        [30, 158],
        [28, 176],
      ]),
  ) +
  orderChain([-44, 116, -34, 158, 34, 158, 44, 116], 13, livery) +
  place(0, 156, orderStar(livery.gem)) +
  CRAVAT;

/** @type {Costume} */
const coat = ({ cloth, shade, sheen }) =>
  shape(
    "M-14 105C-30 113-54 114-66 122C-80 134-84 170-88 200H88C84 170 80 134 66 122C54 114 30 113 14 105Z",
    cloth,
  ) +
  mirrored(
    fill("M54 132Q58 166 52 200H62Q64 160 54 132Z", shade) +
      line("M72 142Q77 158 78 176", sheen, 1.6),
  );

/** @type {(colour: string) => string} */
const highCollar = (colour) =>
  shape("M-13 97Q-2 106 15 94V114H-13Z", "#211d27") +
  line("M-13 97Q-2 106 15 94", WHITE, 1.8) +
  shape("M-15 96L-6 103L-2 117Q-11 116-17 111ZM19 90L2 103L-1 117Q12 117 21 108Z", colour, 0.8) +
  line("M-14.5 98L-7 104L-4 115L-15.5 110M18 93L3.5 104L1.5 115Q12 115 19.5 107Z", GOLD, 1.4);

const EPAULETTE =
  gilt("M48 124Q64 130 76 121L81 141Q66 149 50 143Z") +
  hatch("M49 134Q66 140 78 131", GOLD_EDGE, 18, 2.8) +
  gilt("M23 109L52 113C64 110 77 115 76 122C72 129 56 129 47 122L21 115Z") +
  line("M50 120C58 126 70 126 73 121M26 113L48 117", GOLD_LIGHT, 1.3) +
  pearl(26, 112.5, 1.6);

/** @type {(colour: string) => string} */
const sash = (colour) =>
  shape("M-44 116L-28 112C-8 140 18 166 48 186L36 200C4 178-24 148-44 116Z", colour, 0.8) +
  line("M-41 116C-21 147 6 176 38 197M-31 114C-10 142 16 168 45 188", GOLD, 1.1);

/** @type {Costume} */
export const royalUniform = (livery) =>
  mantle(livery) +
  mirrored(
    shape("M50 112C76 110 90 124 98 146Q106 170 109 200H70Z", WHITE) +
      ermineTails([
        [86, 134],
        [90, 151],
        [98, 165],
        [92, 180],
      ]),
  ) +
  coat(livery) +
  mirrored(laurel([8, 196, 8, 170, 10, 146, 20, 124], 9, 0.55, GOLD)) +
  line("M0 116V200", GOLD, 1.4) +
  sash(WHITE) +
  place(36, 142, orderStar(livery.gem), 1.15) +
  mirrored(EPAULETTE) +
  highCollar(livery.cloth);

const FUR_TUFT =
  shape(
    "M5-5Q0-9-6-9L-3-5.5L-9-4.5L-5-1.5L-10 1L-5 2.5L-8 6.5L-2 5.5L-4 9Q2 8 5 4Q8 0 5-5Z",
    "#3b2a24",
    0.5,
  ) + line("M2-4L-3-6.5M2-1L-5-3M2 1.5L-5 1M2 4L-3 5", "#94775f", 0.6);

/** @type {Costume} */
export const dolman = (livery) =>
  coat(livery) +
  repeat(9, (i) => {
    const y = 124 + i * 8;
    const reach = 42 - i * 2;
    return (
      mirrored(
        goldCord(`M0 ${y}Q20 ${y + 2} ${reach} ${y - 2}c7-5 8 5 0 1`, 1.7) +
          pearl(reach - 16, y + 0.4, 1.6),
      ) + gilt(oval(0, y, 2.5), 0.6)
    );
  }) +
  flip(
    shape("M34 112C60 108 80 116 90 136Q100 166 102 200H50Z", livery.shade) +
      repeat(6, (i) => goldCord(`M54 ${132 + i * 9}l${26 + i * 2}-4`, 1.5)) +
      along([54, 196, 56, 150, 50, 116, 24, 110], 17, (_, i) => place(0, i % 2 ? 1 : -1, FUR_TUFT)),
  ) +
  goldCord("M24 112L60 120c10 2 8 9 0 5", 2) +
  highCollar(livery.cloth);

/** @type {Costume} */
export const aideCoat = (livery) =>
  coat(livery) +
  mirrored(
    shape("M0 116L20 114L38 127Q28 160 26 200H0Z", WHITE, 0.8) +
      line("M21 117L35 128Q25 160 23.5 200", GOLD, 1.4) +
      repeat(6, (i) => gilt(oval(25 - i * 2.2, 131 + i * 11, 2.2), 0.6)),
  ) +
  goldCord(
    "M-50 124C-52 166-20 160-8 130M-48 124C-44 148-24 146-8 130M-9 131L-12 154M-7 131L-5 150",
    1.7,
  ) +
  hatch("M-50 124C-52 166-20 160-8 130", GOLD_EDGE, 2, 2) +
  place(42, 152, orderStar(livery.gem), 0.75) +
  mirrored(EPAULETTE) +
  highCollar(livery.cloth);

/** @type {Costume} */
export const cuirass = (livery) =>
  coat(livery) +
  shape(
    "M-18 112Q0 124 18 112L44 117C40 134 46 146 54 152L48 200H-48L-54 152C-46 146-40 134-44 117Z",
    "#c3cad4",
  ) +
  fill("M0 120L18 113L43 118C40 134 46 146 53 152L48 200H0Z", "#76839a", 0.6) +
  fill("M-22 128Q-32 160-20 196Q-20 160-10 130Z", WHITE, 0.85) +
  mirrored(
    line("M45 118C41 134 47 146 55 152", livery.accent, 3.4) +
      dots("M39 124C38 138 42 148 49 155L45 196", GOLD_DARK, 2, 6) +
      goldCord("M31 115L26 146", 6) +
      hatch("M31 115L26 146", GOLD_EDGE, 6, 3),
  ) +
  place(0, 146, radial(12, gilt("M-2.5-6L0-15L2.5-6Z", 0.5)) + jewel(0, 0, 1.35, livery.cloth)) +
  mirrored(EPAULETTE) +
  highCollar(livery.accent);

/** @type {Costume} */
export const pageDoublet = (livery) =>
  coat(livery) +
  mirrored(
    laurel([9, 196, 9, 170, 12, 146, 22, 126], 9, 0.55, GOLD) +
      shape("M48 117C70 108 88 126 86 148Q70 158 54 152Q56 132 48 117Z", livery.cloth) +
      shape(
        "M56 120Q66 134 62 150Q56 136 56 120ZM63 119Q77 132 73 150Q69 134 63 119ZM72 121Q85 132 82 146Q79 132 72 121Z",
        WHITE,
        0.9,
        GOLD,
      ) +
      goldCord("M54 153Q70 159 86 149M47 117Q56 134 53 153", 2.4),
  ) +
  dots("M0 128V200", GOLD, 4.4, 8) +
  LACE_RUFF;
