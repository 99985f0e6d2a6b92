/** The back of the cards: a medallion on a crimson field sown with bees, in a gold border. */

import { bee, LEAF, palmette, rosette } from "./ornament.js";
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

const GROUND = "#86142a";
const DEEP = "#5c0c1e";
const NIGHT = "#18214a";

/** A rectangle about the origin, `inset` from the edge of the card.
 * @type {(inset: number, radius: number, colour: string, width: number) => string} */
const frame = (inset, radius, colour, width) =>
  `<rect x="${inset - 125}" y="${inset - 175}" width="${250 - 2 * inset}" height="${350 - 2 * inset}" ` +
  `rx="${radius}" fill="${colour}" stroke="${GOLD}" stroke-width="${width}"/>`;

/** One quarter of the border: laurel running from the middle of each side to a corner rosette. */
function borderQuarter() {
  const husk = place(0, 0, fill(LEAF, GOLD), 0.54, -24) + place(0, 0, fill(LEAF, GOLD), 0.54, 24);
  return (
    repeat(10, (i) => place(5 + i * 8.9, -153, husk)) +
    repeat(15, (i) => place(103, -5 - i * 9.3, husk, 1, -90)) +
    place(103, -153, rosette(GOLD, DEEP), 0.75) +
    fill(oval(0, -153, 2.2) + oval(103, 0, 2.2), GOLD_LIGHT)
  );
}

/** One quarter of the field outside the lozenge. */
function fieldQuarter() {
  const bees = [
    [32, -124],
    [52, -91],
    [77, -59],
  ];
  return (
    place(80, -130, palmette(GOLD), 0.68, -135) +
    bees.map(([x, y]) => place(x, y, bee(GOLD, GROUND), 0.82)).join("")
  );
}

function medallion() {
  const guilloche = radial(36, line(oval(0, -41, 9, 14), GOLD, 0.45));
  return (
    shape(oval(0, 0, 62), DEEP, 1.6, GOLD) +
    dots(oval(0, 0, 58.4), GOLD_LIGHT, 2.6, 5.096) +
    shape(oval(0, 0, 55), NIGHT, 0.9, GOLD) +
    guilloche +
    shape(oval(0, 0, 29), DEEP, 1.4, GOLD) +
    place(0, 0, rosette(GOLD, GOLD_DARK), 2.6) +
    place(0, 0, rosette(GOLD_LIGHT, GOLD_DARK), 1.3)
  );
}

export function back() {
  const lozenge = "M0-142Q30-66 93 0Q30 66 0 142Q-30 66-93 0Q-30-66 0-142Z";
  const ground =
    frame(10, 8, DEEP, 0) +
    frame(13.5, 5, "none", 1.3) +
    frame(30.5, 1, GROUND, 1.3) +
    shape(lozenge, NIGHT, 1.4, GOLD) +
    group("scale(.93 .92)", line(lozenge, GOLD, 0.5));
  const half = mirrored(borderQuarter() + fieldQuarter()) + place(0, -75, palmette(GOLD), 1.02);
  return (
    place(125, 175, ground) + bothWays("half", place(125, 175, half)) + place(125, 175, medallion())
  );
}
