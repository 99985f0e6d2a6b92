/**
 * Faces, looking left. Head space has the eyes on y = 0, the chin at y = 50 and the top of the
 * skull at y = -50; hair and headwear share it.
 */

import { clipped, fill, group, INK, line, oval, place, shape, WHITE } from "./svg.js";

export const SKIN = "#fbe0c6";
export const SKIN_SHADE = "#e2a686";
export const SKIN_LINE = "#6b3a2c";

/**
 * @typedef {object} Features
 * @property {keyof typeof OUTLINES} jaw
 * @property {keyof typeof NOSES} nose
 * @property {string} iris
 * @property {string} brow
 * @property {number} gaze From -2 (ahead) to 2 (at the player).
 * @property {number} smile From 0 (grave) to 2.
 * @property {number} [lids] How wide the eyes open; 1 is usual.
 * @property {number} [lips] The width of a lady's mouth.
 * @property {boolean} [lady]
 * @property {boolean} [aged]
 */

const OUTLINES = {
  oval: "M-26-36C-31-26-32-14-31-7C-30-2-30.5 1-31.3 6C-32 18-27 30-21 40C-18 45-15 49-9 49C2 49 16 40 24 28C29 21 31 12 32 4L34-20C30-50-10-55-26-36Z",
  round:
    "M-26-36C-31-26-32-14-31-7C-30-2-31 1-32 7C-33 20-28 31-21 39C-18 44-15 48-8 48C4 48 18 40 25 29C30 21 31 12 32 4L34-20C30-50-10-55-26-36Z",
  lean: "M-27-36C-31-26-33-14-32.5-8C-30.5-3-31 1-32 7C-31 19-27 31-23 41C-22 48-18 52-10 52C0 52 16 43 25 32C29 25 31 14 32 4L34-20C30-50-10-55-27-36Z",
  square:
    "M-27-36C-31-26-33-14-33-8C-31-3-31.5 1-33 7C-32 20-30 32-24 42C-23 49-19 53-10 53C2 53 20 45 27 35C31 27 32 14 33 4L34-20C30-50-10-55-27-36Z",
};

const NOSES = {
  fine: "M-12.8 1C-12.8 6-14.3 10-15.8 13.5C-17.4 17-17 19-14.8 20.1Q-13.3 21-11.5 21.2",
  straight: "M-15-7C-12-2-14 4-16.5 11C-18 15-20.5 19-17.5 21Q-15 22.8-11.5 23",
  aquiline: "M-15-7C-12-3-14 1-17 6C-19.5 11-22 19-19 21.5Q-15.5 24-11.5 23.5",
};

const BLUSH =
  '<radialGradient id="blush"><stop stop-color="#ea6f6a" stop-opacity=".55"/>' +
  '<stop offset="1" stop-color="#ea6f6a" stop-opacity="0"/></radialGradient>';

/** Draws an eye with its inner corner at the origin.
 * @type {(id: string, features: Features, irisX: number) => string} */
function eye(id, { iris, lady, lids }, irisX) {
  const opening = "M0 1.5C3-4.5 12-6 18.5 0C14 4.2 6 4.5 0 1.5Z";
  const ball =
    fill(opening, WHITE) +
    shape(oval(irisX, -0.9, 4.1), iris, 0.7) +
    fill(oval(irisX, -0.9, 2), INK) +
    fill(oval(irisX - 1.5, -1.6, 0.9), WHITE);
  const lashes = lady
    ? "M-.6 2C2-5.5 11-7.5 18-2Q19.4-1.2 20.8-1.7Q19.6 1 17.5.6C11-4.6 4-3.6-.6 2Z"
    : "M-.6 2C2-5.5 12-7 20 .4L18 .8C11-4.2 4-3.6-.6 2Z";
  return group(
    `scale(1 ${lids ?? (lady ? 1 : 0.9)})`,
    fill("M-1 1C0-9 13-11 20-2Z", SKIN_SHADE, 0.5) +
      clipped(id, opening, ball) +
      fill(lashes, INK) +
      line("M1.5-3.8C5-8.3 13-8.5 18-4.3M4 3.3C9 4.6 14 3.7 18 .6", SKIN_LINE, 0.55),
  );
}

/** @type {(features: Features) => string} */
const eyebrow = ({ lady, brow }) =>
  fill(
    lady
      ? "M-2-10.5C5-14.5 15-16.5 23-8.5C15-13.5 6-12-1.5-8.3Z"
      : "M-3-10.5C4-12.5 11-15 17-13.5Q21-11.5 24-7.5C16-12 8-9-2.5-6.6Z",
    brow,
  );

/** @type {(features: Features) => string} */
function mouth({ lady, smile, lips }) {
  const left = 31.8 - smile * 0.7;
  const right = 32 - smile * 1.1;
  const parting = `M-19 ${left}C-16 32-14 31.2-12 32.2C-8 31-4 32.6 1 ${right}`;
  const colour = lady
    ? fill(`${parting}C-2 34-6 37.4-11.5 37.4C-16 37.4-17.5 34-19 ${left}Z`, "#d8484f") +
      fill(
        `${parting}C-3 30.3-6 28-9.5 27.6L-12 28.8L-14 27.8C-16 28-17 30-19 ${left}Z`,
        "#b92a3a",
      ) +
      line("M-13 34.3h4", "#f4a39b", 1)
    : fill(`${parting}C-2 34-6 36.4-11.5 36.4C-16 36.4-17.5 34-19 ${left}Z`, "#e39783") +
      fill(
        `${parting}C-3 31-6 29.4-9.5 29L-12 29.8L-14 29.2C-16 29.4-17 31-19 ${left}Z`,
        "#c46f62",
      );
  const drawn =
    colour +
    line(parting, "#6d2228", 0.85) +
    fill("M-15 39.3Q-10 38.8-5 38.6Q-10 42.5-15 39.3Z", SKIN_SHADE, 0.7);
  return group(
    lady ? `translate(.2 -1.4)scale(${lips ?? 0.94} 1)` : "translate(1.2 1)scale(1.120 1)",
    drawn,
  );
}

export const EAR =
  shape("M-2 1C0-6 8-6 8 2C8 9 4 17-1 18Q-4 18-4 15", SKIN, 0.9, SKIN_LINE) +
  line("M0 3C2-3 6-1 5 4Q4 9 1 12M0 5Q3 7 0 10", "#b9795e", 0.8);

/** A man's neck, drawn before his collar. A lady's is one piece with her shoulders. */
export const NECK =
  shape("M-13 40L-12 78H34L30 18Z", SKIN, 1, SKIN_LINE) +
  fill("M-13 40V57Q14 62 31 42L30 18Z", SKIN_SHADE, 0.7);

/** @type {(features: Features) => string} */
export function threeQuarterFace(features) {
  const { jaw, nose, gaze, lady, aged } = features;
  const modelling =
    fill("M-40-50H40V56H-6C8 44 20 32 22 16C23 6 26-6 22-18C10-28-14-28-40-18Z", SKIN_SHADE, 0.45) +
    fill(oval(11, 17, 15, 12) + oval(-29, 17, 9, 11), "url(#blush)", lady ? 1 : 0.55) +
    fill(
      "M-3-8C-9-4-8 8-7 14C-3 15-2 20-5 22L-12 24.5L-17 21C-11 21-9 18-9.5 13C-10 4-10-6-3-8Z",
      SKIN_SHADE,
      lady ? 0.32 : 0.5,
    ) +
    (lady ? "" : fill("M25 12C18 22 9 23 6 36C12 29 20 28 25 12Z", SKIN_SHADE, 0.4));
  const wrinkles =
    "M-22-20Q-6-24 14-20M-18-24.5Q-5-27.5 9-25M3 7Q10 10 17 6M-26 6Q-22 8.5-18 6.5M21 2l4 2M-8-14l1 6";
  return (
    BLUSH +
    fill(OUTLINES[jaw], SKIN) +
    clipped("face", OUTLINES[jaw], modelling) +
    line(OUTLINES[jaw], SKIN_LINE, 1.1) +
    place(-1, 0, eye("near", features, 8.6 + gaze) + eyebrow(features)) +
    group(
      "translate(-16.2 0)scale(-.68 1)",
      eye("far", features, 8.6 - gaze) + group("scale(.92 1)", eyebrow(features)),
    ) +
    line(NOSES[nose], SKIN_LINE, lady ? 0.8 : 1) +
    place(
      0,
      lady ? -0.8 : 0.6,
      fill("M-11 21.3Q-8 18.8-5.2 21.2Q-8 20.8-11 21.3Z", SKIN_LINE) +
        line("M-4.6 16.5Q-2 19-4.2 21.2", SKIN_LINE, 0.65),
    ) +
    mouth(features) +
    (aged ? line(wrinkles, "#b9795e", 0.65) : "") +
    place(31, 1, EAR)
  );
}

const PROFILE_NOSES = {
  fine: "C-32 4-36 11-38.5 15.5C-40 19-36 21-32.5 21.5",
  straight: "C-33 4-38 12-40.5 16.5C-42 20-37 22-33 22.5",
  aquiline: "C-36 2-40 10-42 17C-42.5 21-37 22.5-33 22.5",
};

/** Draws a face in profile, as on a coin or a cameo.
 * @type {(features: Features) => string} */
export function profileFace({ nose, iris, brow, lady }) {
  const chin = lady
    ? "C-28.5 38-29.5 40-29.5 42C-29.5 47-25 49.5-20 48.5C-14 47.5-9 47-6.5 52"
    : "C-29 38-32 41-32 45C-32 51-26 53-20 52C-15 51-12 52-11 58";
  const edge = `M-20-42C-27-33-31-20-31.5-9C-31.5-6-30.3-4-31-1${PROFILE_NOSES[nose]}C-31.5 24-33 26-34 27.8Q-34 30-31 31C-33.5 32.5-33 35-30.5 36.3${chin}`;
  const outline = `${edge}L6 58L27 38L34-20C30-50 0-54-20-42Z`;
  const modelling =
    fill(
      "M-40-50H40V60H-14L-16 50C0 46 8 36 8 20C6 6 6-8 0-18C-10-28-24-28-40-22Z",
      SKIN_SHADE,
      0.45,
    ) +
    fill("M-18 49C-2 47 11 39 16 24C16 42 6 54-8 56Z", SKIN_SHADE, 0.7) +
    fill(oval(-10, 17, 15, 13), "url(#blush)", lady ? 1 : 0.6) +
    fill("M-28-6Q-18-11-9-2L-24 2Z", SKIN_SHADE, 0.55) +
    fill("M-35 27Q-31 27-29 29L-23.5 31Q-27 36-34 37Z", lady ? "#c93744" : "#d58573");
  const opening = "M-24-2.5Q-17-4.5-11 1Q-17 4-23 3.2Z";
  return (
    BLUSH +
    fill(outline, SKIN) +
    clipped("face", outline, modelling) +
    line(edge, SKIN_LINE, 1.1) +
    clipped(
      "near",
      opening,
      fill(opening, WHITE) + fill(oval(-21.2, 0, 3, 4), iris) + fill(oval(-22, 0, 1.6, 2.2), INK),
    ) +
    fill(`M${lady ? "-27.5-4" : "-25.5-2.8"}Q-24-3-21-4.3Q-15-4-9.5 1.4Q-17-3-24-1.4Z`, INK) +
    line("M-23-6Q-17-7.5-12-3M-23 3.3Q-17 4.2-12 1.4M-28 15.5Q-24.5 18-27.5 21", SKIN_LINE, 0.6) +
    fill(
      lady
        ? "M-28.5-10C-22-14-12-13-5-6C-13-11-21-11-28.5-8Z"
        : "M-31-10.5C-22-13.5-12-13-5-5.5C-14-9.5-22-8.5-30.5-6.5Z",
      brow,
    ) +
    line("M-34 19.8Q-31.5 18.3-29.5 20M-31 31Q-27 31.5-23 30.3", SKIN_LINE, 0.95) +
    place(15, 1, EAR, 1.05)
  );
}
