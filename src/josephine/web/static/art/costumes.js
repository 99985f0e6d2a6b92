/** Clothes, in body space: x = 0 is the middle of the card and y is measured from its top. */

import { SKIN, SKIN_LINE, SKIN_SHADE } from "./faces.js";
import { gilt, goldCord, jewel, pearl, pearls } from "./headwear.js";
import { bee, laurel, palmette, rosette } from "./ornament.js";
import {
  along,
  curvePath,
  dots,
  fill,
  flip,
  GOLD,
  GOLD_DARK,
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

const LINEN_SHADE = "#d9d0bd";
const LINEN_LINE = "#7d7468";

/** @type {(spots: number[][]) => string} */
const ermineTails = (spots) =>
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
const orderStar = (colour) =>
  radial(8, shape("M-2.6-3L0-10.5L2.6-3Z", WHITE, 0.5, LINEN_LINE)) +
  gilt(oval(0, 0, 4), 0.5) +
  fill(oval(0, 0, 2.3), colour);

/** @type {(curve: number[], count: number, livery: Livery) => string} */
const orderChain = (curve, count, { gem }) =>
  goldCord(curvePath(curve), 2.4) +
  along(curve, count, (_, i) =>
    i % 2 ? jewel(0, 0, 0.75, gem) : place(0, 0, rosette(GOLD, "#5d3d10"), 0.52),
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
  hatch("M49 134Q66 140 78 131", "#5d3d10", 18, 2.8) +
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
      dots("M22 108C46 112 54 140 50 200", "#2b1d17", 14, 4.4) +
      line("M22 108C46 112 54 140 50 200", "#54392a", 10) +
      hatch("M22 108C46 112 54 140 50 200", "#9a7757", 8, 2.4),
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
  hatch("M-50 124C-52 166-20 160-8 130", "#5d3d10", 2, 2) +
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
      hatch("M31 115L26 146", "#5d3d10", 6, 3),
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
  along(
    [-20, 102, -16, 114, 18, 114, 24, 98],
    12,
    () =>
      shape("M-2-5L-3.6 8Q0 13 3.6 8L2-5Z", WHITE, 0.6, LINEN_LINE) +
      line("M0 0V8", LINEN_SHADE, 1),
  );

/** The standing lace collar of court dress, drawn behind the neck. */
export const LACE_COLLAR = mirrored(
  along([36, 134, 40, 122, 32, 112, 16, 110], 9, (t) =>
    place(
      0,
      0,
      shape("M-3 0L-5.5 24Q-4 29 0 33Q4 29 5.5 24L3 0Z", WHITE, 0.6, LINEN_LINE) +
        line("M0 2V19", GOLD, 0.7) +
        line(oval(0, 24, 2.2, 3), GOLD_DARK, 0.6),
      round(0.6 + Math.min(t * 1.1, 0.55)),
      -12 + t * 6,
    ),
  ),
);

const SHOULDERS =
  fill(
    "M-9 100C-10 114-28 116-48 123L-76 150L-80 200H80L76 150L48 123C28 116 14 114 12 100Z",
    SKIN,
  ) +
  line(
    "M-8.3 96C-7 104-8 110-13 113C-22 118-36 119-48 123M12.5 86C11 100 13 109 19 113C26 118 38 119 48 123M-75 150L-80 200M75 150L80 200",
    SKIN_LINE,
    0.7,
  ) +
  line("M-5 122Q-12 119-24 122M6 122Q13 119 25 122M0 139V146", SKIN_SHADE, 0.9);

/** A puffed sleeve, with the court train falling behind it.
 * @type {(livery: Livery, colour: string, slash: string) => string} */
const puffSleeve = ({ cloth, shade }, colour, slash) =>
  shape("M60 130C86 128 100 160 106 200H72Z", cloth) +
  fill("M80 146Q92 170 93 200H84Z", shade) +
  dots("M84 144Q97 168 101 200", GOLD, 2.2, 5) +
  shape("M52 150L50 200H76L75 150Z", SKIN, 0.7, SKIN_LINE) +
  shape("M38 121C56 112 80 124 80 144Q80 152 75 155Q62 161 48 156Q46 136 38 121Z", colour) +
  shape(
    "M47 123Q58 136 56 153Q50 138 47 123ZM54 122Q70 134 67 153Q63 136 54 122ZM63 124Q78 134 75 149Q72 134 63 124Z",
    slash,
    0.8,
    GOLD,
  ) +
  goldCord("M49 157Q62 162 76 155", 3.4) +
  pearls("M50 157.3Q62 162 76 155", 2);

/** @type {(colour: string, folds: string, neckline: string) => string} */
const bodice = (colour, folds, neckline) =>
  shape(`${neckline}Q52 146 44 166L50 200H-50L-44 166Q-52 146-39 122Z`, colour) +
  mirrored(
    line(
      "M38 146Q38 156 32 164M28 152Q27 159 23 165M16 153L13 165M30 174L34 200M14 174L16 200",
      folds,
      1,
    ),
  ) +
  goldCord(neckline, 3.6) +
  dots(neckline, GOLD_DARK, 1.6, 3.2) +
  goldCord("M-44 165Q0 169 44 165", 4);

const SQUARE_NECK = "M-39 122L-33 141Q0 149 33 141L39 122";
const HEART_NECK = "M-39 122C-36 140-16 138 0 150C16 138 36 140 39 122";

/** @type {Costume} */
export const coronationGown = (livery) =>
  SHOULDERS +
  mirrored(puffSleeve(livery, livery.cloth, WHITE)) +
  bodice(livery.cloth, livery.shade, SQUARE_NECK) +
  mirrored(laurel([4, 158, 14, 158, 24, 156, 34, 151], 5, 0.38, GOLD)) +
  pearls("M-10 111C-9 124 13 124 15 110M-15 115C-14 135 18 135 20 115", 2.5) +
  jewel(2, 133, 0.8, livery.gem) +
  jewel(0, 148, 1, livery.gem);

/** @type {Costume} */
export const velvetGown = (livery) =>
  SHOULDERS +
  mirrored(puffSleeve(livery, livery.cloth, livery.sheen)) +
  bodice(livery.cloth, livery.sheen, HEART_NECK) +
  mirrored(
    shape("M30 117L42 117C50 140 46 170 54 200H38C34 170 40 144 30 117Z", WHITE, 0.7) +
      ermineTails([
        [39, 128],
        [41.5, 146],
        [42, 164],
        [44, 182],
      ]),
  ) +
  goldCord("M-11 112C-9 128 14 128 16 111", 1.2) +
  along([-10, 117, -4, 129, 9, 129, 15, 116], 5, (t) =>
    jewel(0, 2, t === 0.5 ? 0.9 : 0.55, livery.gem),
  ) +
  place(0, 153, orderStar(livery.gem), 0.85);

/** @type {Costume} */
export const satinGown = (livery) =>
  SHOULDERS +
  mirrored(puffSleeve(livery, livery.cloth, livery.sheen)) +
  bodice(WHITE, LINEN_SHADE, SQUARE_NECK) +
  mirrored(
    shape("M39 122Q52 146 44 166L50 200H12L8 166Q28 160 33 141Z", livery.cloth) +
      goldCord("M39 122L33 141Q28 160 8 166L12 200", 2.2),
  ) +
  place(0, 161, palmette(GOLD), 0.42) +
  pearls("M-9 108Q2 117 14 107", 2.6) +
  line("M-12 113Q-8 126 2 130Q13 126 17 112", GOLD_DARK, 0.9) +
  jewel(2, 132, 1, livery.gem);

/** @type {Costume} */
export const shawlGown = (livery) =>
  SHOULDERS +
  mirrored(puffSleeve(livery, livery.cloth, WHITE)) +
  bodice(WHITE, LINEN_SHADE, SQUARE_NECK) +
  shape("M-34 117C-22 142 14 154 52 156L56 200H-100C-98 160-84 120-52 118Z", livery.cloth) +
  line(
    "M-48 124C-38 152-4 166 40 170M-62 128C-58 156-34 174 0 182M-76 140Q-76 164-60 184",
    livery.shade,
    2.6,
  ) +
  line("M-52 124C-44 150-16 166 20 171M-67 131Q-64 152-50 166", livery.sheen, 1) +
  goldCord("M-35 118C-23 143 14 155 50 157", 4.4) +
  hatch("M-35 118C-23 143 14 155 50 157", GOLD_DARK, 3, 2.6) +
  pearls("M-10 111C-9 126 14 126 16 110", 2.8) +
  jewel(-37, 122, 1.3, livery.gem);
