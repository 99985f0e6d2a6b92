/** The back of the cards: a medallion on a field sown with bees or flowers, in a gold border. */

import { bee, LEAF, palmette, rosette } from "./ornament.js";
import { leaf, rose, sprig } from "./roses.js";
import {
  bothWays,
  dots,
  fill,
  GOLD,
  GOLD_DARK,
  GOLD_LIGHT,
  group,
  line,
  mirrored,
  oval,
  place,
  radial,
  repeat,
  shape,
} from "./svg.js";

/** @typedef {{ground: string, deep: string, heart: string, sown: string, emblem?: string}} Design */

/** The garden's well-kept months earn these, in this order. */
export const KEEPSAKE_BACKS = /** @type {const} */ (["blush", "moonlight", "gilded"]);

/** @type {(metal: import("./medals.js").Metal) => {sown: string, emblem: string}} */
const roses = (metal) => ({
  sown: place(0, 0, sprig(metal, 1), 0.24, 50),
  emblem: radial(8, place(24, 0, leaf(), 0.78)) + place(0, 0, rose(metal, 1), 0.84),
});

/** @type {Record<string, Design>} */
const DESIGNS = {
  crimson: { ground: "#86142a", deep: "#5c0c1e", heart: "#18214a", sown: bee(GOLD, "#86142a") },
  sapphire: {
    ground: "#1d4796",
    deep: "#12295e",
    heart: "#0c1838",
    sown: rosette(GOLD, "#1d4796"),
  },
  violet: { ground: "#5a2d82", deep: "#38195a", heart: "#12402f", sown: bee(GOLD, "#5a2d82") },
  ivory: {
    ground: "#f1e6c8",
    deep: "#1c1a1c",
    heart: "#7a1226",
    sown: rosette(GOLD_DARK, "#f1e6c8"),
  },
  blush: { ground: "#fbe6dc", deep: "#a83a58", heart: "#17492f", ...roses("bronze") },
  moonlight: { ground: "#7fa6c4", deep: "#1d2b52", heart: "#2b4478", ...roses("silver") },
  gilded: { ground: "#17492f", deep: "#0c2119", heart: "#5c0c1e", ...roses("gold") },
};

/** Draws a rectangle about the origin, `inset` from the edge of the card.
 * @type {(inset: number, radius: number, colour: string, width: number) => string} */
const frame = (inset, radius, colour, width) =>
  `<rect x="${inset - 125}" y="${inset - 175}" width="${250 - 2 * inset}" height="${350 - 2 * inset}" ` +
  `rx="${radius}" fill="${colour}" stroke="${GOLD}" stroke-width="${width}"/>`;

/** One quarter of the border: laurel running from the middle of each side to a corner rosette.
 * @param {Design} design */
function borderQuarter({ deep }) {
  const husk = place(0, 0, fill(LEAF, GOLD), 0.54, -24) + place(0, 0, fill(LEAF, GOLD), 0.54, 24);
  return (
    repeat(10, (i) => place(5 + i * 8.9, -153, husk)) +
    repeat(15, (i) => place(103, -5 - i * 9.3, husk, 1, -90)) +
    place(103, -153, rosette(GOLD, deep), 0.75) +
    fill(oval(0, -153, 2.2) + oval(103, 0, 2.2), GOLD_LIGHT)
  );
}

/** Draws one quarter of the field outside the lozenge.
 * @param {Design} design */
function fieldQuarter({ sown }) {
  const spots = [
    [32, -124],
    [52, -91],
    [77, -59],
  ];
  return (
    place(80, -130, palmette(GOLD), 0.68, -135) +
    spots.map(([x, y]) => place(x, y, sown, 0.82)).join("")
  );
}

/** @param {Design} design */
function medallion({ deep, heart, emblem }) {
  const guilloche =
    radial(36, line(oval(0, -41, 9, 14), GOLD, 0.45)) +
    shape(oval(0, 0, 29), deep, 1.4, GOLD) +
    place(0, 0, rosette(GOLD, GOLD_DARK), 2.6) +
    place(0, 0, rosette(GOLD_LIGHT, GOLD_DARK), 1.3);
  return (
    shape(oval(0, 0, 62), deep, 1.6, GOLD) +
    dots(oval(0, 0, 58.4), GOLD_LIGHT, 2.6, 5.096) +
    shape(oval(0, 0, 55), heart, 0.9, GOLD) +
    (emblem ?? guilloche)
  );
}

/** @param {string} name */
export function back(name) {
  const design = DESIGNS[name];
  const { deep, heart } = design;
  const lozenge = "M0-142Q30-66 93 0Q30 66 0 142Q-30 66-93 0Q-30-66 0-142Z";
  const ground =
    frame(10, 8, deep, 0) +
    frame(13.5, 5, "none", 1.3) +
    frame(30.5, 1, design.ground, 1.3) +
    shape(lozenge, heart, 1.4, GOLD) +
    group("scale(.93 .92)", line(lozenge, GOLD, 0.5));
  const half =
    mirrored(borderQuarter(design) + fieldQuarter(design)) + place(0, -75, palmette(GOLD), 1.02);
  return (
    place(125, 175, ground) +
    bothWays("half", place(125, 175, half)) +
    place(125, 175, medallion(design))
  );
}
