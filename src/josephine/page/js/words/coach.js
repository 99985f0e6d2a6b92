/** Moves, combinations and hints, in words. */

import { make } from "../dom.js";
import { isFoundation, STOCK, WASTE } from "../game/piles.js";
import { mention, phrase, text } from "./messages.js";

/** @import {Advice} from "../state/state.js" */
/** @import {Combination, Payoff, ShownMove} from "../wire.js" */

/**
 * @param {ShownMove} move
 * @param {boolean} russian The letters on the cards.
 */
export function moveInWords({ source, target, cards, onto }, russian) {
  const place = isFoundation(target) ? "up" : onto ? "onto" : "gap";
  const values = { card: mention(cards[0], russian), onto: mention(onto, russian) };
  return make("span", "move", ...phrase(`move.${source === STOCK ? "draw" : place}`, values));
}

/** @type {(move: ShownMove, russian: boolean) => HTMLElement} */
export function moveWithSource(move, russian) {
  const values = { move: moveInWords(move, russian), number: move.source };
  const key = `move.from.${move.source === WASTE ? "waste" : "column"}`;
  return make("span", "", ...phrase(key, values));
}

/**
 * What a combination gains, as the words that follow "There is a way to".
 * @param {Payoff} payoff
 * @param {boolean} russian
 */
export function goalInWords({ gain, card, column, count }, russian) {
  const values = { card: mention(card, russian), column: column ?? 0, count: count ?? 0 };
  const name = gain === "clears_waste" && count === 1 ? "places_card" : gain;
  return make("span", "", ...phrase(`goal.${name}`, values));
}

/** @type {(length: number, payoff: Payoff, russian: boolean) => import("./messages.js").Values} */
export const lengthAndGoal = (length, payoff, russian) => ({
  length: text(`combination.length.${length}`),
  goal: goalInWords(payoff, russian),
});

/**
 * Such as "Three moves empty column 4." For a lone move, that move and its point.
 * @param {Combination} combination
 * @param {boolean} russian
 */
export function combinationInWords({ moves, payoff }, russian) {
  const move = moveInWords(moves[0], russian);
  if (moves.length === 1 || !payoff) {
    const isPlain = !payoff || payoff.count === 1;
    if (isPlain) return phrase("combination.plain", { move });
    return phrase("combination.lone", { move, goal: goalInWords(payoff, russian) });
  }
  return phrase("combination.whole", lengthAndGoal(moves.length, payoff, russian));
}

/**
 * @param {Advice} advice
 * @param {boolean} russian
 * @returns {(string | Node)[]}
 */
export function adviceInWords({ manner, combination, made, hint, move: next }, russian) {
  const { moves, payoff } = combination;
  const move = moveInWords(next, russian);
  if (manner === "nudge" || manner === "warning") {
    if (!payoff) return phrase("nudge.column", { column: next.source });
    return phrase(`nudge.${manner}`, { goal: goalInWords(payoff, russian) });
  }
  if (made > 0) return phrase("combination.next", { number: made + 1, total: moves.length, move });
  if (moves.length > 1 && payoff) {
    const first = phrase(manner === "win" ? "show.first" : "combination.first", { move });
    return [...combinationInWords(combination, russian), " ", ...first];
  }
  if (manner === "win") return phrase("show.move", { move });
  if (!hint) return combinationInWords(combination, russian);
  return phrase(`purpose.${hint.purpose}`, { move, card: mention(hint.uncovers, russian) });
}
