/** The queens' high-waisted gowns, in body space. */

import { ermineTails, LINEN_LINE, LINEN_SHADE, orderStar } from "./costumes.js";
import { SKIN, SKIN_LINE, SKIN_SHADE } from "./faces.js";
import { goldCord, jewel, pearls } from "./headwear.js";
import { laurel, palmette } from "./ornament.js";
import {
  along,
  dots,
  fill,
  GOLD,
  GOLD_DARK,
  group,
  hatch,
  line,
  mirrored,
  oval,
  place,
  round,
  shape,
  WHITE,
} from "./svg.js";

/** @typedef {import("./courts.js").Livery} Livery */
/** @typedef {import("./costumes.js").Costume} Costume */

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
  shape(
    "M-10 88C-8 102-8 109-14 113C-22 118-36 119-48 125L-70 150L-74 200H74L70 150L48 125C38 119 27 117 20 112C14 107 14 94 18 76Z",
    SKIN,
    0.75,
    SKIN_LINE,
  ) +
  fill(
    "M-9.5 92L-8.6 104C-2 106 6 102 10 98Q11 110 19 115L22 114C13 107 14 94 17.5 78Z",
    SKIN_SHADE,
    0.55,
  ) +
  line("M-5 122Q-12 119-24 122M6 122Q13 119 25 122M0 139V146", SKIN_SHADE, 0.9);

/** Draws a puffed sleeve, with the court train falling behind it.
 * @type {(livery: Livery, colour: string, slash: string) => string} */
const puffSleeve = ({ cloth, shade }, colour, slash) =>
  shape("M56 134C90 134 108 164 116 200H44Z", cloth) +
  fill("M78 148Q94 170 97 200H86Z", shade) +
  dots("M80 144Q102 162 110 200", GOLD, 2.2, 5) +
  shape("M51 150L52 200H73L71 150Z", SKIN, 0.7, SKIN_LINE) +
  group(
    "translate(3.5 14)scale(.92)",
    shape("M38 118C56 114 80 126 80 144Q80 152 75 155Q62 161 48 156Q46 136 38 118Z", colour) +
      shape(
        "M47 123Q58 136 56 153Q50 138 47 123ZM54 123Q70 134 67 153Q63 136 54 123ZM63 126Q78 135 75 149Q72 135 63 126Z",
        slash,
        0.8,
        GOLD,
      ) +
      goldCord("M49 157Q62 162 76 155", 3.4) +
      pearls("M50 157.3Q62 162 76 155", 2),
  );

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
    shape("M30 118L41 121C50 140 46 170 54 200H38C34 170 40 144 30 118Z", WHITE, 0.7) +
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
  pearls("M-9 108Q3 116 16 106", 2.6) +
  line("M-12 113Q-8 126 2 130Q13 126 17 112", GOLD_DARK, 0.9) +
  jewel(2, 132, 1, livery.gem);

/** @type {Costume} */
export const shawlGown = (livery) =>
  SHOULDERS +
  mirrored(puffSleeve(livery, livery.cloth, WHITE)) +
  bodice(WHITE, LINEN_SHADE, SQUARE_NECK) +
  shape("M-34 117C-22 142 14 154 52 156L56 200H-100C-96 164-82 128-52 121Z", livery.cloth) +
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
