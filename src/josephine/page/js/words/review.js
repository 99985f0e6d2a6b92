/** What a review has found, in words. */

import { make } from "../dom.js";
import { STOCK } from "../game/piles.js";
import { combinationInWords, lengthAndGoal, moveInWords, moveWithSource } from "./coach.js";
import { mention, phrase, text } from "./messages.js";

/** @import {Cause, Moment, Review, Stuck, Turning} from "../wire.js" */

// A card that stuck later than this after a known cause may have had a cause of its own.
const SOON = 3;
const MOST_NAMED = 3;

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
  const key = turning.played.source === STOCK ? "review.played.draw" : "review.played";
  const played = paragraph("finding lost", key, { number: first_lost, move });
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
  if (cause?.harm === "buried" && stuck?.step === first_lost && isBuriedBy(cause, stuck)) {
    const values = { card: mention(cause.card, russian), other: mention(cause.other, russian) };
    const why = paragraph("finding lost", "cause.buried.stuck", values);
    return [why, betterInWords(review, turning, russian)];
  }
  return [
    cause ? causeInWords(cause, russian) : otherwise,
    isTelling && stuckInWords(stuck, russian),
    betterInWords(review, turning, russian),
  ].filter((each) => each instanceof HTMLElement);
}

/** @type {(cause: Cause, stuck: Stuck) => boolean} */
const isBuriedBy = ({ card, other }, stuck) => stuck.card === card && stuck.under.join() === other;

/** @type {(moment: Moment, russian: boolean) => HTMLElement} */
export function momentInWords({ was_found, combination: { moves, payoff } }, russian) {
  const values = payoff ? lengthAndGoal(moves.length, payoff, russian) : {};
  return was_found
    ? paragraph("finding winnable", "review.found", values)
    : paragraph("finding missed", "review.missed", values);
}

/**
 * The key to the marks on the strip, if it has any.
 * @param {Review} review
 */
export function tallyInWords({ moments }) {
  const counts = ["found", "missed"].flatMap((kind) => {
    const count = moments.filter(({ was_found }) => was_found === (kind === "found")).length;
    const words = text(`review.tally.${kind}`, { count });
    return count ? [make("span", "", make("i", `mark ${kind}`), words)] : [];
  });
  return counts.length ? [make("p", "tally", ...counts)] : [];
}

/** @type {(cause: Cause, russian: boolean) => HTMLElement} */
export function causeInWords({ harm, card, onto, other, is_unseen }, russian) {
  const [named, under, rival] = [card, onto, other].map((each) => mention(each, russian));
  const name = harm === "took_place" && other === card ? "took_twins_place" : harm;
  const words = phrase(`cause.${name}`, { card: named, onto: under, other: rival });
  const note = is_unseen && harm !== "buried" ? [" ", ...phrase("cause.unseen")] : [];
  return make("p", "finding lost", ...words, ...note);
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
  if (under.length === 0) return paragraph("", "review.stuck", values);
  if (under.length > MOST_NAMED) return paragraph("", "review.stuck.under", values);
  const [first, second, third] = under.map((each) => mention(each, russian));
  return paragraph("", `review.stuck.${under.length}`, { ...values, first, second, third });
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
