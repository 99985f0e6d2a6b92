/** The twelve people of the court: who wears and holds what. */

import * as held from "./attributes.js";
import * as wear from "./costumes.js";
import { NECK, profileFace, threeQuarterFace } from "./faces.js";
import * as gown from "./gowns.js";
import * as hair from "./hair.js";
import * as hat from "./headwear.js";
import { flip, GOLD, group, line, place, shape, WHITE, WHITE_EDGE } from "./svg.js";

/** @typedef {import("./courts.js").Livery} Livery */

/**
 * @typedef {object} Person
 * @property {Omit<import("./faces.js").Features, "brow">} face
 * @property {import("./hair.js").HairColour} colour
 * @property {((colour: import("./hair.js").HairColour) => string)[]} hair
 * @property {(livery: Livery) => string} headwear
 * @property {import("./costumes.js").Costume} costume
 * @property {import("./attributes.js").Attribute} holds
 * @property {number} tilt Of the head, in degrees; positive lifts the chin.
 * @property {boolean} [profile]
 * @property {boolean} [facesRight]
 * @property {string} [behind] Drawn first, in body space.
 */

const { black, chestnut, auburn, blond, silver } = hair.HAIR;
const BROWN = "#6b4020";
const BLUE = "#4f7fae";
const GREEN = "#5d7f4c";

/** Moves a drawing from head space to body space.
 * @type {(body: string, tilt: number) => string} */
const onShoulders = (body, tilt) => place(0, 100.5, place(-6, -47, body), 0.68, tilt);

/** @type {Record<string, Person>} */
const COURT = {
  KS: {
    face: {
      jaw: "square",
      nose: "aquiline",
      iris: BLUE,
      gaze: 1.4,
      smile: 0,
      lids: 0.8,
      aged: true,
    },
    colour: silver,
    hair: [hair.tousled, hair.fullBeard],
    headwear: hat.imperialCrown,
    costume: wear.ermineCape,
    holds: held.sword,
    tilt: 0,
    facesRight: true,
  },
  KH: {
    face: { jaw: "square", nose: "straight", iris: BROWN, gaze: 1.4, smile: 1 },
    colour: chestnut,
    hair: [hair.cropped, hair.shortBeard],
    headwear: hat.openCrown,
    costume: wear.embroideredCape,
    holds: held.sceptre,
    tilt: 1,
  },
  KD: {
    face: { jaw: "square", nose: "aquiline", iris: BLUE, gaze: 0, smile: 0 },
    colour: chestnut,
    hair: [hair.croppedProfile],
    headwear: hat.laurelCrown,
    costume: wear.beeMantle,
    holds: held.eagleSceptre,
    tilt: 1,
    profile: true,
  },
  KC: {
    face: { jaw: "square", nose: "aquiline", iris: BROWN, gaze: -1, smile: 0.5 },
    colour: black,
    hair: [hair.tousled, hair.whiskers, hair.curledMoustache],
    headwear: hat.rayedCrown,
    costume: wear.royalUniform,
    holds: held.orb,
    tilt: 2,
  },
  QS: {
    face: { jaw: "oval", nose: "fine", iris: BLUE, gaze: 1.6, smile: 0.8, lids: 0.88, lady: true },
    colour: black,
    hair: [hair.smoothBands],
    headwear: hat.starDiadem,
    costume: gown.velvetGown,
    holds: held.lily,
    tilt: 1,
    behind: onShoulders(hat.VEIL, 0),
  },
  QH: {
    face: { jaw: "oval", nose: "fine", iris: BROWN, gaze: 1.5, smile: 2, lips: 0.98, lady: true },
    colour: chestnut,
    hair: [hair.clusteredCurls],
    headwear: hat.palmetteDiadem,
    costume: gown.coronationGown,
    holds: held.rose,
    tilt: -4,
    facesRight: true,
    behind: gown.LACE_COLLAR,
  },
  QD: {
    face: {
      jaw: "round",
      nose: "fine",
      iris: BLUE,
      gaze: 1.2,
      smile: 2,
      lids: 1.08,
      lips: 0.86,
      lady: true,
    },
    colour: blond,
    hair: [hair.ringlets],
    headwear: hat.pearlDiadem,
    costume: gown.satinGown,
    holds: held.fan,
    tilt: -3,
    behind: gown.LACE_COLLAR,
  },
  QC: {
    face: { jaw: "oval", nose: "fine", iris: GREEN, gaze: 0, smile: 1, lady: true },
    colour: auburn,
    hair: [hair.chignon],
    headwear: hat.stephane,
    costume: gown.shawlGown,
    holds: held.lyre,
    tilt: -2,
    profile: true,
    facesRight: true,
  },
  JS: {
    face: { jaw: "lean", nose: "straight", iris: BROWN, gaze: 0, smile: 0 },
    colour: chestnut,
    hair: [hair.croppedProfile],
    headwear: hat.crestedHelmet,
    costume: wear.cuirass,
    holds: held.lance,
    tilt: 0,
    profile: true,
  },
  JH: {
    face: { jaw: "lean", nose: "straight", iris: GREEN, gaze: 1.6, smile: 1.6 },
    colour: auburn,
    hair: [hair.cropped, hair.whiskers, hair.curledMoustache],
    headwear: hat.shako,
    costume: wear.dolman,
    holds: held.sabre,
    tilt: 0,
  },
  JD: {
    face: { jaw: "lean", nose: "straight", iris: BROWN, gaze: -1, smile: 1 },
    colour: black,
    hair: [hair.cropped, hair.whiskers],
    headwear: hat.bicorne,
    costume: wear.aideCoat,
    holds: held.baton,
    tilt: 1,
    facesRight: true,
  },
  JC: {
    face: { jaw: "round", nose: "straight", iris: BLUE, gaze: 1.2, smile: 2, lids: 1 },
    colour: blond,
    hair: [hair.tousled],
    headwear: hat.toque,
    costume: wear.pageDoublet,
    holds: held.trumpet,
    tilt: -3,
    facesRight: true,
  },
};

const EARRING =
  line("M0 0V5", GOLD, 1.8) + shape("M0 4C-6 12-3 15 0 15S6 12 0 4Z", WHITE, 0.7, WHITE_EDGE);

/** Draws a half-length portrait in body space.
 * @type {(card: string, livery: Livery) => string} */
export function portrait(card, livery) {
  const person = COURT[card];
  const { face, colour, profile, tilt } = person;
  const features = {
    ...face,
    brow: colour === blond || colour === silver ? colour.dark : colour.base,
  };
  const head =
    (profile ? profileFace : threeQuarterFace)(features) +
    (face.lady ? place(profile ? 14 : 30, 18, EARRING) : "") +
    person.hair.map((style) => style(colour)).join("") +
    person.headwear(livery);
  const clothes = (person.behind ?? "") + person.costume(livery);
  const body = face.lady ? group("scale(.92 1)", clothes) : onShoulders(NECK, 0) + clothes;
  const figure = body + onShoulders(head, tilt);
  return person.facesRight ? flip(figure) : figure;
}

/** Draws the raised hand and what it holds, in body space.
 * @type {(card: string, livery: Livery) => string} */
export function raisedHand(card, livery) {
  const { holds, face } = COURT[card];
  return place(79, 155, holds(livery) + held.hand(livery, face.lady));
}
