/** The picture that goes with a shared game. Its words are written on a canvas, over the art. */

import { POSTCARD, postcardSvg, SHEET } from "../../../art/postcard.js";
import { CRIMSON, INK } from "../../../art/svg.js";
import { make, withAttributes } from "../../dom.js";
import { dateOf } from "../../game/time.js";
import { chosenDeck } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { canvasReadsTrue, loaded } from "../../table/bitmaps.js";
import { svgAddress } from "../../table/images.js";
import { details, mainFigure } from "../../words/challenge.js";
import { formatDate, text } from "../../words/messages.js";
import { variantName } from "../../words/variants.js";

/** @import {Challenge, Result} from "../../game/challenge.js" */
/** @import {Metal} from "../../../art/medals.js" */
/** @import {Snapshot} from "../../wire.js" */

/**
 * @typedef {object} Line
 * @property {string} words
 * @property {number} y Of its baseline.
 * @property {number} size It shrinks from this until the words fit.
 * @property {string} [colour]
 * @property {string} [style] Such as "italic".
 * @property {number} [column] -1 for the sheet's left half, and 1 for its right.
 */

const [GREEN, BROWN] = ["#14563a", "#6b5526"];
const LONGEST_ON_A_LINE = 14; // characters of a name in a reply
const FILE = { name: "josephine.jpg", type: "image/jpeg" };

/**
 * Makes a game's postcard, or returns null in a browser that hides a canvas's pixels.
 * @param {Snapshot} game
 * @param {Metal | null} metal
 * @param {Result | null} result
 * @param {Challenge | null} challenge The one that it answers.
 */
export async function makePostcard(game, metal, result, challenge) {
  const canvas = Object.assign(make("canvas", ""), POSTCARD);
  const context = canvasReadsTrue() && canvas.getContext("2d");
  if (!context) return null;
  const address = svgAddress(postcardSvg(metal, { ...chosenDeck(), largeIndex: false }));
  const art = await loaded(address).finally(() => URL.revokeObjectURL(address));
  const image = withAttributes(make("img", "postcard"), { alt: text("postcard.label") });

  const postcard = {
    image,
    /** Made in advance, since a browser opens its share sheet only right after a tap. */
    file: new File([], FILE.name),
    /** @param {string} name The sender's. */
    sign(name) {
      context.drawImage(art, 0, 0);
      const body = result && challenge ? reply(challenge, result, name) : message(result, name);
      for (const line of [...heading(game), ...body]) write(context, line);
      postcard.file = fileOf(canvas);
      postcard.discard();
      image.src = URL.createObjectURL(postcard.file);
    },
    discard: () => URL.revokeObjectURL(image.src),
  };
  return postcard;
}

/**
 * Encodes the canvas at once. `toBlob` would answer later, and Send could then miss a name's end.
 * @param {HTMLCanvasElement} canvas
 */
function fileOf(canvas) {
  const bytes = atob(canvas.toDataURL(FILE.type, 0.92).split(",")[1]);
  return new File([Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))], FILE.name, FILE);
}

/**
 * Names the game, and dates it by its day if it is a daily, or else by today.
 * @param {Snapshot} game
 * @returns {Line[]}
 */
function heading({ variant, deal, daily, level }) {
  const name = text(daily ? "postcard.daily" : deal ? "bar.deal" : "bar.layout", {
    number: deal ?? "",
  });
  const kind = level ? `${name} · ${text(`level.${level}`).toLowerCase()}` : name;
  const date = formatDate(daily ? dateOf(daily) : new Date(), { dateStyle: "long" });
  return [
    { words: variantName(state.variants[variant]), y: 166, size: 64, colour: GREEN, style: "600" },
    { words: kind, y: 209, size: 27, colour: BROWN },
    { words: date, y: 244, size: 27, colour: BROWN },
  ];
}

/**
 * @param {Result | null} result With none, the postcard only invites.
 * @param {string} name
 * @returns {Line[]}
 */
function message(result, name) {
  const signature = { words: name, y: 690, size: 34, colour: GREEN, style: "italic" };
  if (!result) {
    return [
      { words: text("postcard.invite"), y: 440, size: 44 },
      { words: text("postcard.invite.ask"), y: 520, size: 58, colour: CRIMSON, style: "italic" },
      signature,
    ];
  }
  const outcome = result.win ? "won" : "stuck";
  const [count, help] = details(result);
  return [
    { words: text(`postcard.${outcome}`), y: 350, size: 38 },
    { words: mainFigure(result), y: 472, size: 128, colour: CRIMSON, style: "600" },
    { words: result.win ? count : "", y: 524, size: 28, colour: BROWN },
    { words: help, y: result.win ? 560 : 530, size: 28, colour: BROWN },
    { words: text(`postcard.${outcome}.ask`), y: 636, size: 48, style: "italic" },
    signature,
  ];
}

/**
 * Sets the two results side by side.
 * @param {Challenge} challenge
 * @param {Result} result
 * @param {string} name
 * @returns {Line[]}
 */
function reply(challenge, result, name) {
  /** @type {(who: string, result: Result, column: number, colour: string) => Line[]} */
  const side = (who, result, column, colour) => [
    ...nameLines(who).map((line) => ({ ...line, colour: GREEN, column })),
    { words: mainFigure(result), y: 496, size: 72, colour, style: "600", column },
    ...details(result)
      .flatMap((line) => line.split(", "))
      .map((words, row) => ({ words, y: 542 + 29 * row, size: 24, colour: BROWN, column })),
  ];
  return [
    { words: text("postcard.reply"), y: 356, size: 46, style: "italic" },
    ...side(challenge.name || text("challenge.you"), challenge, -1, INK),
    ...side(name || text("postcard.me"), result, 1, CRIMSON),
  ];
}

/**
 * Sets a long name, such as one with a patronymic, on two lines. On one it would be too small.
 * @param {string} name
 * @returns {Line[]}
 */
function nameLines(name) {
  const space = name.lastIndexOf(" ");
  if (name.length <= LONGEST_ON_A_LINE || space < 0) return [{ words: name, y: 420, size: 36 }];
  return [
    { words: name.slice(0, space), y: 400, size: 28 },
    { words: name.slice(space + 1), y: 428, size: 28 },
  ];
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Line} line
 */
function write(context, { words, y, size, colour = INK, style = "", column = 0 }) {
  const family = getComputedStyle(document.body).getPropertyValue("--serif");
  const room = SHEET.width * (column ? 0.45 : 0.92);
  context.font = `${style} ${size}px ${family}`;
  const fitted = size * Math.min(1, room / context.measureText(words).width);
  Object.assign(context, { font: `${style} ${fitted}px ${family}`, fillStyle: colour });
  context.textAlign = "center";
  context.fillText(words, SHEET.x + column * 0.26 * SHEET.width, y);
}
