/** Moves, combinations and hints, in words. */

import { make } from "../dom.js";
import { isFoundation, isRedeal, STOCK } from "../game/piles.js";
import { mention, phrase } from "./messages.js";

/** @import {Card} from "../game/types.js" */
/** @import {Advice} from "../state/state.js" */
/** @import {Arrow, Combination, Hint, Payoff} from "../wire.js" */
/** @import {Declined} from "./messages.js" */

const MOST_CARDS_NAMED = 4;

/**
 * Names a tap on the stock, as a part of a message's key.
 * @param {{target: string}} move
 */
export const turnOf = (move) => (isRedeal(move) ? "redeal" : "draw");

/**
 * Names a move, such as "8♥ onto 9♥". A run is named by its two ends.
 * @param {Arrow} move
 * @param {boolean} russian The letters on the cards.
 */
export function moveInWords({ source, target, cards, onto }, russian) {
  const place = isFoundation(target) ? "up" : onto ? "onto" : "gap";
  const [first, last] = [cards[0], cards.at(-1)].map((card) => mention(card, russian));
  /** @type {Declined} */
  const run = (form) => make("span", "", first(form), "–", last(form));
  const values = { card: cards.length > 1 ? run : first, onto: mention(onto, russian) };
  return make(
    "span",
    "move",
    ...phrase(`move.${source === STOCK ? turnOf({ target }) : place}`, values),
  );
}

/**
 * Names cards in a row, such as "3♥, 4♥ and 5♥". Twins are named once.
 * @param {Card[]} cards
 * @param {boolean} russian
 * @returns {Declined}
 */
const listOf = (cards, russian) => (form) => {
  const named = [...new Set(cards)].map((card) => mention(card, russian)(form));
  const last = named.pop() ?? "";
  if (named.length === 0) return last;
  const others = make("span", "", ...named.flatMap((card) => [", ", card]).slice(1));
  return make("span", "", ...phrase("goal.list", { others, last }));
};

/**
 * Says what some moves gain, as the words that follow "you can".
 * @param {Payoff} payoff
 * @param {boolean} russian
 */
export function goalInWords({ gain, cards, column, count }, russian) {
  const total = count ?? cards.length;
  const hasList = gain === "frees_cards" || gain === "clears_waste";
  const isCounted = hasList && (total > MOST_CARDS_NAMED || total !== cards.length);
  const values = {
    card: mention(cards[0], russian),
    other: mention(cards[1], russian),
    cards: listOf(cards, russian),
    column: column ?? 0,
    count: total,
  };
  return make("span", "", ...phrase(`goal.${gain}${isCounted ? ".count" : ""}`, values));
}

/**
 * Says what a combination gains, such as "In 3 moves you can empty column 4."
 * @param {Combination} combination
 * @param {boolean} russian
 */
export function combinationInWords({ moves, payoff }, russian) {
  const move = moveInWords(moves[0], russian);
  const isLone = moves.length === 1;
  if (!payoff || (isLone && payoff.count === 1)) return phrase("combination.plain", { move });
  const goal = goalInWords(payoff, russian);
  if (isLone) return phrase("combination.lone", { move, goal });
  return phrase("combination.whole", { count: moves.length, goal });
}

/**
 * Names a single move and says what it is for.
 * @param {Pick<Hint, "move" | "purpose" | "uncovers">} hint
 * @param {boolean} russian
 */
export const purposeInWords = ({ move, purpose, uncovers }, russian) =>
  phrase(`purpose.${purpose}`, {
    move: moveInWords(move, russian),
    card: mention(uncovers, russian),
  });

/**
 * @param {Advice} advice
 * @param {boolean} russian
 * @returns {(string | Node)[]}
 */
export function adviceInWords({ combination, made, hint, move: next }, russian) {
  const { moves, payoff } = combination;
  const move = moveInWords(next, russian);
  if (made > 0) return phrase("combination.next", { number: made + 1, total: moves.length, move });
  if (moves.length > 1 && payoff) {
    return [
      ...combinationInWords(combination, russian),
      " ",
      ...phrase("combination.first", { move }),
    ];
  }
  return hint ? purposeInWords(hint, russian) : combinationInWords(combination, russian);
}
