/** String builders for SVG, and the inks shared by the whole deck. */

export const PAPER = "#fdfaf1";
export const INK = "#2a1c1c";
export const GOLD = "#dcae4a";
export const GOLD_LIGHT = "#f6df98";
export const GOLD_DARK = "#96691f";
export const GOLD_EDGE = "#5d3d10";
export const CRIMSON = "#a81a2e";
export const MIDNIGHT = "#1d2b52";
export const WHITE = "#fffdf7";
export const WHITE_EDGE = "#6f6157";

/** @type {(value: number) => number} */
export const round = (value) => Math.round(value * 100) / 100;

/** @type {(width: number, height: number, body: string) => string} */
export const svgDocument = (width, height, body) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" ` +
  `height="${height}" stroke-linecap="round" stroke-linejoin="round">${body}</svg>`;

/** Draws a flat area without an outline.
 * @type {(d: string, colour: string, opacity?: number) => string} */
export const fill = (d, colour, opacity = 1) =>
  `<path d="${d}" fill="${colour}"${opacity < 1 ? ` opacity="${opacity}"` : ""}/>`;

/** Draws an outlined area.
 * @type {(d: string, colour: string, width?: number, edge?: string) => string} */
export const shape = (d, colour, width = 0.9, edge = INK) =>
  `<path d="${d}" fill="${colour}" stroke="${edge}" stroke-width="${width}"/>`;

/** @type {(d: string, colour?: string, width?: number) => string} */
export const line = (d, colour = INK, width = 0.8) => shape(d, "none", width, colour);

/** Draws a row of dots along a path.
 * @type {(d: string, colour: string, size: number, step: number) => string} */
export const dots = (d, colour, size, step) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${size}" stroke-dasharray="0 ${step}"/>`;

/** Draws fine strokes across a path, as on a fringe or a milled edge.
 * @type {(d: string, colour: string, length: number, step: number) => string} */
export const hatch = (d, colour, length, step) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${length}" stroke-linecap="butt" ` +
  `stroke-dasharray=".6 ${round(step - 0.6)}"/>`;

/** Path data for an ellipse.
 * @type {(x: number, y: number, rx: number, ry?: number) => string} */
export const oval = (x, y, rx, ry = rx) =>
  `M${round(x - rx)} ${round(y)}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** @type {(transform: string, body: string) => string} */
export const group = (transform, body) => `<g transform="${transform}">${body}</g>`;

/** @type {(x: number, y: number, body: string, scale?: number, angle?: number) => string} */
export const place = (x, y, body, scale = 1, angle = 0) =>
  group(`translate(${round(x)} ${round(y)})rotate(${round(angle)})scale(${scale})`, body);

/** @type {(body: string) => string} */
export const flip = (body) => group("scale(-1 1)", body);

/** Draws the body and its reflection in x = 0.
 * @type {(body: string) => string} */
export const mirrored = (body) => body + flip(body);

/** @type {(count: number, draw: (index: number) => string) => string} */
export const repeat = (count, draw) => Array.from({ length: count }, (_, i) => draw(i)).join("");

/** Draws copies of the body turned evenly about the origin.
 * @type {(count: number, body: string) => string} */
export const radial = (count, body) =>
  repeat(count, (i) => group(`rotate(${round((360 * i) / count)})`, body));

/** Draws the body, and the body again as seen from the other end of the card.
 * @type {(id: string, body: string) => string} */
export const bothWays = (id, body) =>
  `<g id="${id}">${body}</g><use href="#${id}" transform="rotate(180 125 175)"/>`;

/** @type {(id: string, d: string, body: string) => string} */
export const clipped = (id, d, body) =>
  `<clipPath id="${id}"><path d="${d}"/></clipPath><g clip-path="url(#${id})">${body}</g>`;

/** The eight coordinates of a cubic Bézier curve.
 * @typedef {number[]} Curve */

/** @type {(curve: Curve) => string} */
export const curvePath = ([x, y, ...rest]) => `M${x} ${y}C${rest.join(" ")}`;

/** Spaces drawings along a curve, each turned so that its x axis follows the curve.
 * @type {(curve: Curve, count: number, draw: (t: number, index: number) => string) => string} */
export const along = (curve, count, draw) =>
  repeat(count, (i) => {
    const t = i / (count - 1);
    const u = 1 - t;
    const [[x, dx], [y, dy]] = [0, 1].map((axis) => {
      const [a, b, c, d] = [0, 2, 4, 6].map((point) => curve[point + axis]);
      return [
        u ** 3 * a + 3 * u * u * t * b + 3 * u * t * t * c + t ** 3 * d,
        u * u * (b - a) + 2 * u * t * (c - b) + t * t * (d - c),
      ];
    });
    return place(x, y, draw(t, i), 1, (Math.atan2(dy, dx) * 180) / Math.PI);
  });
