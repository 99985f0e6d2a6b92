/** The house at Malmaison at dusk, and its pond with Joséphine's black swans. */

import { sprig } from "./roses.js";
import {
  fill,
  flip,
  GOLD,
  GOLD_LIGHT,
  line,
  mirrored,
  oval,
  place,
  repeat,
  shape,
  svgDocument,
} from "./svg.js";

const [WALL, WING, SLATE, EDGE] = ["#ecd9b0", "#f8ebc9", "#46507a", "#2a2440"];

/** @type {(x: number, y: number, width: number, height: number, colour: string) => string} */
const block = (x, y, width, height, colour) =>
  shape(`M${x} ${y}h${width}v${height}h${-width}Z`, colour, 0.5, EDGE);

/** @type {(x: number, y: number, height: number) => string} */
const litWindow = (x, y, height) =>
  block(x - 2, y, 4, height, "#ffc95c") + line(`M${x} ${y}v${height}`, EDGE, 0.3);

/** @type {(x: number) => string} */
const bay = (x) => litWindow(x, -10, 8) + litWindow(x, -20, 6);

/** Draws the house, which stands on the origin. */
function house() {
  const half =
    block(30, -43, 3, 10, WALL) +
    block(70, -48, 3, 10, WALL) +
    shape("M0-24V-37H58V-24Z", SLATE, 0.5, EDGE) +
    block(0, -24, 58, 24, WALL) +
    repeat(4, (i) => bay(19 + i * 10.5) + litWindow(19 + i * 10.5, -32, 4.5)) +
    shape("M54-27L62-43H76L84-27Z", SLATE, 0.5, EDGE) +
    block(56, -27, 26, 27, WING) +
    bay(63) +
    bay(75) +
    litWindow(69, -36, 5) +
    line("M0-12H82", EDGE, 0.3);
  const porch =
    shape("M-13-28L-8-42H8L13-28Z", SLATE, 0.5, EDGE) +
    block(-12, -28, 24, 28, WING) +
    repeat(3, (i) => litWindow(7 * i - 7, -25, 6)) +
    block(-7, -11, 14, 11, "#ffc95c") +
    line("M-2.4-11V0M2.4-11V0", EDGE, 0.4) +
    shape("M-9-10Q-3-13 0-18Q3-13 9-10Z", "#3563b8", 0.5, EDGE) +
    shape(oval(0, -34.5, 2.4), GOLD_LIGHT, 0.5, EDGE);
  return mirrored(half) + porch;
}

/** @type {(x: number, scale: number, colour: string) => string} */
const tree = (x, scale, colour) =>
  place(
    x,
    0,
    fill(
      oval(0, -24, 11, 12) + oval(-10, -14, 10) + oval(10, -13, 10) + oval(0, -6, 17, 8),
      colour,
    ),
    scale,
  );

const cedar =
  line("M0 0V-44", "#10281f", 2.4) +
  repeat(5, (i) => {
    const bough = fill("M-24 0Q-14-3-8-5Q0-9 8-5Q15-3 24 0Q0 3-24 0Z", "#123528");
    return place(i % 2 ? 3 : -2, -13 - i * 8, bough, 1.15 - i * 0.16);
  });

/** Draws the house among its trees. The sky is left clear, and the lawn begins at the foot. */
export function houseSvg() {
  const park =
    repeat(6, (i) => tree(88 + i * 25, 0.8 + 0.25 * ((i * 2) % 3), "#3d5a5a")) +
    repeat(5, (i) => tree(98 + i * 29, 0.6 + 0.14 * (i % 3), "#1d4a38"));
  const yew = shape("M-3.5 0Q-3-7 0-12Q3-7 3.5 0Z", "#1d5a3a", 0.4, "#10281f");
  const grounds =
    fill("M-220 0H220V14H-220Z", "#2a6a45") +
    fill("M-7 0H7L20 14H-20Z", "#d9c596") +
    fill("M-88 0H88L92 2.4H-92Z", "#d9c596") +
    mirrored(repeat(4, (i) => place(24 + i * 21, 7, yew)));
  const scene = mirrored(park) + place(-126, 0, cedar) + house() + grounds;
  return svgDocument(440, 68, place(220, 54, scene));
}

const swan =
  line("M-19 1.5H17M-12 4H9", "#cfe6f2", 0.7) +
  shape(
    "M-13 0C-18-5-9-12-10-17C-10-19-13-19-14-17L-17-18C-16-24-7-24-6.5-17C-6-12-11-8-8-6C-2-13 8-12 17-13C17-5 12 0 6 0Z",
    "#17141c",
    0.5,
    GOLD,
  ) +
  fill("M-14-17L-20.5-15L-17-19Z", "#e0343f") +
  line("M-4-4C2-3 8-5 12-9M0-7Q5-7 8-9", GOLD, 0.5);

/**
 * Draws the pond. The swans come to that of a well-kept month.
 * @param {boolean} hasSwans
 */
export function pondSvg(hasSwans) {
  const lily = shape("M0 0L6-1.5A7 2.6 0 1 0 6.5 1Z", "#6fb463", 0.4, "#12381f");
  const reeds =
    line("M0 0Q0-10-4-17M3 0V-21M6 0Q7-9 11-14", "#6fb463", 1) + line("M3-22V-17", "#a8622f", 2.2);
  const water =
    shape(oval(0, 0, 92, 14), "#39678f", 2.4, "#d9c596") +
    fill(oval(0, 2, 78, 9), "#5c8db3", 0.6) +
    line("M-62-5H-44M40 7H58M48-6H60", "#cfe6f2", 0.6) +
    place(-64, 4, lily) +
    place(70, 1, lily) +
    place(-52, 8, lily, 0.7) +
    place(-93, 3, reeds) +
    place(88, 5, reeds);
  const guests =
    place(22, 4, swan) +
    place(-22, 4, flip(swan)) +
    place(-80, 9, sprig("bronze", 1), 0.15) +
    place(80, 10, sprig("gold"), 0.15);
  return svgDocument(210, 46, place(105, 26, water + (hasSwans ? guests : "")));
}
