/** What a review has found, in words. `russian` is always about the letters on the cards. */

import { make } from "../dom.js";
import { isFoundation, isRedeal, STOCK, WASTE } from "../game/piles.js";
import { goalInWords, moveInWords, purposeInWords, turnOf } from "./coach.js";
import { mention, phrase, text } from "./messages.js";

/** @import {Study} from "../state/state.js" */
/** @import {Arrow, HarmDone, Moment, Payoff, Review} from "../wire.js" */

/**
 * A chance is a model's estimate, so it is told only in these bands. Each is given with its lowest
 * chance.
 */
const BANDS = Object.entries({ excellent: 0.85, good: 0.6, even: 0.35, slim: 0.1, faint: 0 });

/** @param {number} chance */
const bandOf = (chance) => BANDS.find(([, least]) => chance >= least)?.[0];

/** @type {(className: string, key: string, values?: import("./messages.js").Values) => HTMLElement} */
const paragraph = (className, key, values) => make("p", className, ...phrase(key, values));

/**
 * Tells whether the chances were slim, or worse, from the start.
 * @param {Review} review
 */
export const isHardDeal = ({ chances }) => ["slim", "faint"].includes(bandOf(chances[0]) ?? "");

/** @param {number} chance */
export const chanceInWords = (chance) => text(`chance.${bandOf(chance)}`);

/**
 * Introduces a moment by the move that was played, and gives nothing of the answer away.
 * @param {Moment} moment
 * @param {Review} review
 * @param {boolean} russian
 */
export function momentInWords(moment, { moments, chances }, russian) {
  const { kind, step, played } = moment;
  const key = played.source === STOCK ? `moment.played.${turnOf(played)}` : "moment.played";
  const move = moveInWords(played, russian);
  const heading = make("b", "", ...phrase(key, { number: step, move }));
  const fall = fallInWords(chances[step - 1], chances[step]);
  return [
    make("p", "", make("i", `pin ${kind}`, String(moments.indexOf(moment) + 1)), heading),
    paragraph("", `moment.${kind}`, { fall }),
  ];
}

/** @type {(before: number, after: number) => string} */
function fallInWords(before, after) {
  if (before <= after || bandOf(before) === bandOf(after)) return text("moment.fell");
  const [from, to] = [text(`odds.from.${bandOf(before)}`), text(`odds.to.${bandOf(after)}`)];
  return text("moment.fell.far", { from, to });
}

/** @type {(study: Study, russian: boolean) => HTMLElement[]} */
export function trialInWords({ moment, trial }, russian) {
  const verdict = trial?.gestures.length ? trial.verdict : "task";
  const heading = paragraph(`lead ${verdict}`, `trial.${verdict}`);
  if (verdict === "found") return [heading, ...reasonInWords(moment, russian)];
  const isDraw = verdict === "task" && moment.played.source === STOCK;
  const move = moveInWords(moment.played, russian);
  return [
    heading,
    paragraph("", `trial.${verdict}.${isDraw ? turnOf(moment.played) : "text"}`, { move }),
  ];
}

/**
 * Captions the next move of the better line.
 * @param {Moment} moment
 * @param {number} made
 * @param {boolean} russian
 */
export function frameInWords({ kind, better }, made, russian) {
  const frame = better[made];
  const line = text(`line.${kind === "find" || kind === "luck" ? kind : "better"}`);
  const place = { line, number: made + 1, total: better.length };
  const isDraw = frame.move.source === STOCK;
  return [
    paragraph("lead", better.length > 1 ? "line.step" : "line.only", place),
    make(
      "p",
      "caption",
      ...(isDraw ? phrase(`line.${turnOf(frame.move)}`) : purposeInWords(frame, russian)),
    ),
  ];
}

/**
 * Says what the better line gains, and what the move that was played did instead.
 * @param {Moment} moment
 * @param {boolean} russian
 */
export function reasonInWords({ reason: { key, gains, harm }, played, better }, russian) {
  const told = gains.filter((gain) => !restates(gain, key));
  const [first, second] = told.map((gain) => goalInWords(gain, russian));
  const goal = second ? make("span", "", ...phrase("reason.both", { first, second })) : first;
  // The gains are the whole line's, so a move that comes later in it gets no credit for them.
  const opens = key.source !== STOCK && JSON.stringify(key) === JSON.stringify(better[0].move);
  const withGoal = opens ? (better.length > 1 ? "gain" : "single") : "line";
  const alone = key.source === WASTE ? "waste" : "plain";
  const move = toldApart(key, played, russian);
  const gained = paragraph("gain", `reason.${goal ? withGoal : alone}`, { move, goal });
  if (isOntoTwin(key, played)) {
    return [gained, paragraph("harm", "harm.other_place", { onto: mention(key.onto, russian) })];
  }
  return harm ? [gained, harmInWords(harm, played, russian)] : [gained];
}

/**
 * Tells whether a gain says no more than the move itself does.
 * @type {(payoff: Payoff, move: Arrow) => boolean}
 */
function restates({ gain, cards, count }, { source, target, cards: moved, onto }) {
  if (gain === "sends_up") return isFoundation(target) && count === moved.length;
  if (gain === "joins") return cards[0] === moved[0] && cards[1] === onto;
  return gain === "clears_waste" && source === WASTE && count === 1;
}

/** @type {(harm: HarmDone, played: Arrow, russian: boolean) => HTMLElement} */
function harmInWords({ harm, card, other, is_automatic, is_for_good }, played, russian) {
  /** @type {Partial<Record<HarmDone["harm"], string | false | null>>} */
  const fullerForms = {
    buried: isRedeal(played) ? ".redeal" : is_for_good && ".for_good",
    filled_gap: is_for_good && ".for_good",
    took_place: other === card && ".twin",
    sent_up: other && ".needed",
  };
  const form = fullerForms[harm] || "";
  const values = { card: mention(card, russian), other: mention(other, russian) };
  const words = paragraph("harm", `harm.${harm}${form}`, values);
  if (is_automatic) words.append(" ", text("harm.automatic"));
  return words;
}

/**
 * Gives the idea to keep for the next game, and says whether the moment could have been foreseen.
 * @param {Moment} moment
 * @param {Review["habit"]} habit
 * @param {boolean} russian
 */
export function ideaInWords({ kind, idea, hint }, habit, russian) {
  const isHabit = kind === "mistake" && habit?.idea === idea;
  const blame = isHabit
    ? paragraph("aside", "blame.habit", habit)
    : paragraph("aside", `blame.${kind}`);
  if (hint) blame.append(" ", ...phrase("blame.hint", { move: moveInWords(hint, russian) }));
  return [paragraph("lead", `idea.${idea}`), paragraph("", `idea.${idea}.text`), blame];
}

/** @type {(move: Arrow, other: Arrow) => boolean} */
const isOntoTwin = ({ cards, onto, target }, other) =>
  cards[0] === other.cards[0] && onto !== null && onto === other.onto && target !== other.target;

/**
 * Names a move, and also its pile where twin cards would make it sound like the other move.
 * @type {(move: Arrow, other: Arrow, russian: boolean) => HTMLElement}
 */
function toldApart(shown, other, russian) {
  const [{ cards, source, target }, move] = [shown, moveInWords(shown, russian)];
  /** @type {(key: string, number: string) => HTMLElement} */
  const withPile = (key, number) => make("span", "", ...phrase(key, { move, number }));
  if (isOntoTwin(shown, other)) return withPile("move.to.column", target);
  if (cards[0] !== other.cards[0] || source === other.source) return move;
  return withPile(source === WASTE ? "move.from.waste" : "move.from.column", source);
}
