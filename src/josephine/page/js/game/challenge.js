/** A friend's result on a deal, and its form in a link. A link can say anything, so all is checked. */

/**
 * @typedef {object} Result How a game ended.
 * @property {{seconds: number, moves: number, hints: number, undos: number} | null} win
 * @property {number} home The cards on the foundations at a dead end. For a win it is 0.
 * @property {boolean} assisted
 * @property {boolean} second_try
 *
 * @typedef {Result & {name: string}} Challenge The name may be empty.
 */

/** @import {Snapshot, Win} from "../wire.js" */

export const LONGEST_NAME = 24; // characters

// The fixed last word proves that the link was not cut short. Anything after it is ignored.
const WON = /(?:^|-)(\d{1,7})s(\d{1,6})m(\d{1,6})h(\d{1,6})u(-coach)?(-again)?-won/;
const STUCK = /(?:^|-)(1?\d?\d)c(-coach)?(-again)?-stuck/;

/**
 * Returns the player's own result on a numbered deal, or null while there is none that counts.
 * @param {Snapshot} game
 * @param {Win | null} win
 * @returns {Result | null}
 */
export function resultOf({ deal, practice, status, score, assisted, second_try }, win) {
  if (!deal || practice) return null;
  if (!win) {
    const isStuck = status !== "won" && status !== "playing";
    return isStuck && score ? { win, home: score.home, assisted, second_try } : null;
  }
  const { time, moves, hints, undos } = win;
  const seconds = Math.floor(time.value / 1000);
  return { win: { seconds, moves: moves.value, hints, undos }, home: 0, assisted, second_try };
}

/**
 * Tells whether one result beats another without more help: coach, hints or a second try.
 * @param {Result} one
 * @param {Result} other
 */
export function isAhead(one, other) {
  if ((one.assisted && !other.assisted) || (one.second_try && !other.second_try)) return false;
  if (!one.win || !other.win) return !other.win && (one.win !== null || one.home > other.home);
  return one.win.seconds < other.win.seconds && one.win.hints <= other.win.hints;
}

/**
 * Makes a name safe to show: one short line, with nothing that would reorder the words around it.
 * @param {string} name
 */
export function tidyName(name) {
  const line = name
    .replace(/\s+/g, " ")
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffd]/gu, "")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1");
  const short = [...line.trim()].slice(0, LONGEST_NAME).join("").trim();
  return /[^\s\p{Default_Ignorable_Code_Point}]/u.test(short) ? short : "";
}

/**
 * Writes a challenge for a link, as "Anna-1074s143m0h2u-won" or "87c-again-stuck".
 * @param {Challenge} challenge
 */
export function writeChallenge({ name, win, home, assisted, second_try }) {
  // A chat would take the signs that are left unescaped for markup, or for the link's end.
  const escaped = encodeURIComponent(tidyName(name)).replace(
    /[!'()*._~-]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  const figures = win ? `${win.seconds}s${win.moves}m${win.hints}h${win.undos}u` : `${home}c`;
  const parts = [escaped, figures, assisted && "coach", second_try && "again"];
  return [...parts.filter(Boolean), win ? "won" : "stuck"].join("-");
}

/**
 * Reads the value of a link's `challenge`. Returns null if it is damaged.
 * @param {string} field With its percent-encoding undone.
 * @returns {Challenge | null}
 */
export function readChallenge(field) {
  const won = WON.exec(field);
  const found = won ?? STUCK.exec(field);
  if (!found) return null;
  const [seconds, moves, hints, undos] = found.slice(1).map(Number);
  return {
    name: tidyName(decodedAgain(field.slice(0, found.index))),
    win: won && { seconds, moves, hints, undos },
    home: won ? 0 : Number(found[1]),
    assisted: found.includes("-coach"),
    second_try: found.includes("-again"),
  };
}

/**
 * Undoes the second percent-encoding that some chats give to a link.
 * @param {string} name
 */
function decodedAgain(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}
