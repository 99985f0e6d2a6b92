/** The medals of the daily deals. Each metal has a rim of its own, so colour is not the only cue. */

import { bee, palmette, rosette, wreath } from "./ornament.js";
import {
  dots,
  fill,
  line,
  mirrored,
  oval,
  place,
  repeat,
  round,
  shape,
  svgDocument,
} from "./svg.js";

/** @typedef {keyof typeof METALS} Metal */

const METALS = {
  bronze: { tones: ["#fbd9b5", "#dd9c62", "#a8622f"], edge: "#5c2f10", ribbon: "#2f8a5c" },
  silver: { tones: ["#ffffff", "#cfd6df", "#8c97a8"], edge: "#3d4656", ribbon: "#3563b8" },
  gold: { tones: ["#fff6c8", "#f3c94f", "#c28a1c"], edge: "#69440a", ribbon: "#c22438" },
};
const [RIM, FACE] = ["url(#rim)", "url(#face)"];

/** @type {(count: number, index: number, radius: number) => string} */
function point(count, index, radius) {
  const angle = (2 * Math.PI * index) / count;
  return `${round(radius * Math.sin(angle))} ${round(-radius * Math.cos(angle))}`;
}

/** @type {Record<Metal, string>} Paths within a radius of 50. */
const RIMS = {
  bronze: oval(0, 0, 45),
  silver: `M0-43${repeat(12, (i) => `A13.5 13.5 0 0 1 ${point(12, i + 1, 43)}`)}Z`,
  gold: `M0-49${repeat(40, (i) => `L${point(40, i + 1, i % 2 ? 49 : 42)}`)}Z`,
};

/** @type {Record<Metal, (light: string, edge: string) => string>} */
const EMBLEMS = {
  bronze: (light, edge) => place(0, 0, rosette(light, edge), 1.5),
  silver: (_, edge) => place(0, 7, palmette(edge), 0.74),
  gold: (light, edge) => place(0, 0, bee(edge, light), 1.35),
};

/** @param {Metal} metal */
function disc(metal) {
  const { tones, edge } = METALS[metal];
  /** @type {(id: string, colours: string[]) => string} */
  const gradient = (id, colours) =>
    `<linearGradient id="${id}" x1=".15" y1="0" x2=".85" y2="1">` +
    `${repeat(3, (i) => `<stop offset="${i / 2}" stop-color="${colours[i]}"/>`)}</linearGradient>`;
  return (
    gradient("rim", tones) +
    gradient("face", [tones[1], tones[0], tones[1]]) +
    shape(RIMS[metal], RIM, 1, edge) +
    shape(oval(0, 0, 36), FACE, 1.2, tones[2])
  );
}

/**
 * Draws a medal on its ribbon.
 * @param {Metal} metal
 */
export function medalSvg(metal) {
  const { tones, edge, ribbon } = METALS[metal];
  const tail =
    shape("M2 20L27 10L45 60L30 56L21 69Z", ribbon, 0.8, "#0007") +
    fill("M2 20L27 10L35 33L10 42Z", "#000", 0.22) +
    line("M10 31L23 62M28 22L40 56", tones[0], 1.2);
  const face =
    dots(oval(0, 0, 39.2), edge, 1.3, 3.85) +
    place(0, -0.5, wreath(tones[2], edge), 0.335) +
    EMBLEMS[metal](tones[0], edge);
  return svgDocument(100, 120, place(50, 50, mirrored(tail) + disc(metal) + face));
}
