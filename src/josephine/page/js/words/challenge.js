/** A challenge in words, for the table, the postcard and the site's loading screen. */

import { make } from "../dom.js";
import { formatTime } from "../game/time.js";
import { phrase, text } from "./messages.js";

/** @import {Challenge, Result} from "../game/challenge.js" */

/**
 * Returns a sentence such as "Anna won this in 17:54. Can you?", in parts.
 * @param {Challenge} challenge
 */
export function invitation({ name, win, home }) {
  const sender = make("bdi", "", name || text("challenge.someone"));
  if (!win) return phrase("challenge.invite.stuck", { name: sender, count: home });
  return phrase("challenge.invite.won", { name: sender, time: formatTime(win.seconds * 1000) });
}

/**
 * Returns a result's main figure: the time of a win, or else the cards home.
 * @param {Result} result
 */
export const mainFigure = ({ win, home }) =>
  win ? formatTime(win.seconds * 1000) : text("challenge.cards", { count: home });

/**
 * Lists the help that a result took, and whether it was a second try.
 * @param {Result} result
 */
export function helpTaken({ win, assisted, second_try }) {
  const parts = [
    assisted && text("share.assisted"),
    win?.hints && text("share.hints", { count: win.hints }),
    win?.undos && text("challenge.undos", { count: win.undos }),
    second_try && text("share.second_try"),
  ];
  return parts.filter(Boolean).join(", ");
}

/**
 * Returns the two lines under a result's main figure. The second may be empty.
 * @param {Result} result
 */
export const details = (result) => [
  result.win ? text("challenge.moves", { count: result.win.moves }) : text("challenge.stuck"),
  helpTaken(result) || (result.win ? text("challenge.unaided") : ""),
];
