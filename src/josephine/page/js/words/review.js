/** What a review has found, in words. */

import { make } from "../dom.js";
import { combinationInWords, moveInWords, moveWithSource } from "./coach.js";
import { mention, phrase } from "./messages.js";

/** @import {Cause, Moment, Review, Stuck, Turning} from "../wire.js" */

// A card that stuck later than this after a known cause may have had a cause of its own.
const SOON = 3;

/** @type {(className: string, key: string, values?: import("./messages.js").Values) => HTMLElement} */
const paragraph = (className, key, values) => make("p", className, ...phrase(key, values));

/**
 * @param {Review} review
 * @param {boolean} isRevealed Give the cause and the better move, and not the losing move alone.
 * @param {boolean} russian The letters on the cards.
 * @returns {HTMLElement[]}
 */
export function findingsInWords(review, isRevealed, russian) {
  const { last_winnable, first_lost, turning, winning, stuck } = review;
  if (!turning) {
    const range = { from: last_winnable + 1, to: first_lost };
    const findings = [paragraph("", `review.${kindOf(review)}`, range)];
    if (winning) {
      const values = { number: range.from, move: moveInWords(winning.moves[0], russian) };
      findings.push(paragraph("finding winnable", "review.winning", values));
    }
    return stuck && first_lost > 0 ? [...findings, stuckInWords(stuck, russian)] : findings;
  }
  const move = wordsFor(turning)(turning.played, russian);
  const played = paragraph("finding lost", "review.played", { number: first_lost, move });
  const isFindable = turning.blame === "mistake" || turning.blame === "unclear";
  if (!isRevealed) return [played, blameInWords(turning)];
  if (isFindable) return answerInWords(review, russian, played);
  const blame = blameInWords(turning);
  return turning.blame === "automatic"
    ? [played, blame]
    : [played, betterInWords(review, turning, russian), blame];
}

/**
 * Why the move lost, and what to play instead.
 * @param {Review} review
 * @param {boolean} russian
 * @param {HTMLElement} [otherwise] To say where no cause is known.
 */
export function answerInWords(review, russian, otherwise) {
  const { turning, stuck, first_lost } = review;
  if (!turning) return [];
  const { cause } = turning;
  const isTelling = stuck && (!cause || stuck.step - first_lost <= SOON);
  return [
    cause ? causeInWords(cause, russian) : otherwise,
    isTelling && stuckInWords(stuck, russian),
    betterInWords(review, turning, russian),
  ].filter((each) => each instanceof HTMLElement);
}

/** @type {(moment: Moment, russian: boolean) => HTMLElement} */
export function momentInWords({ was_found, combination }, russian) {
  const words = make("span", "", ...combinationInWords(combination, russian));
  return was_found
    ? paragraph("finding winnable", "review.found", { words })
    : paragraph("finding missed", "review.missed", { words });
}

/** @type {(cause: Cause, russian: boolean) => HTMLElement} */
export function causeInWords({ harm, card, onto, other }, russian) {
  const [named, under, rival] = [card, onto, other].map((each) => mention(each, russian));
  const name = harm === "took_place" && other === card ? "took_twins_place" : harm;
  return paragraph("finding lost", `cause.${name}`, { card: named, onto: under, other: rival });
}

/** @type {(review: Review, turning: Turning, russian: boolean) => HTMLElement} */
function betterInWords({ winning }, turning, russian) {
  const move = wordsFor(turning)(turning.better, russian);
  const isLong = winning?.payoff && winning.moves.length > 1;
  const rest = isLong ? [" ", ...combinationInWords(winning, russian)] : [];
  return make("p", "finding winnable", ...phrase("review.better", { move }), ...rest);
}

/** @type {(stuck: Stuck, russian: boolean) => HTMLElement} */
function stuckInWords({ step, card, under }, russian) {
  const values = { number: step, card: mention(card, russian), count: under.length };
  return paragraph("", under.length > 0 ? "review.stuck.under" : "review.stuck", values);
}

/** @param {Turning} turning */
function blameInWords({ blame, in_sight, hints_win_from: number }) {
  if (blame === "mistake" && in_sight) return paragraph("", "review.blame.in_sight");
  if (number === null) return paragraph("", `review.blame.${blame}`);
  return paragraph("", number ? "review.blame.earlier" : "review.blame.from_start", { number });
}

/**
 * Twins are told apart by where they lie.
 * @param {Turning} turning
 */
const wordsFor = ({ played, better }) =>
  played.cards[0] === better.cards[0] && played.source !== better.source
    ? moveWithSource
    : moveInWords;

/** @param {Review} review */
function kindOf({ last, last_winnable, first_lost }) {
  if (first_lost === 0) return "never";
  if (last_winnable === last) return "alive";
  if (last_winnable < 0) return first_lost > last ? "unknown" : "lost_by";
  return first_lost > last ? "alive_until" : "range";
}
