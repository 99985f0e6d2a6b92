/** Moving cards between piles. It knows no rules: the server says what moves. */

/** @import {Card, Hand, Piles} from "./types.js" */
/** @import {Grip, Transfer} from "../wire.js" */

export const RANKS = "A23456789TJQK";
export const CARDS_IN_A_DECK = 52;
export const STOCK = "s";
export const WASTE = "w";
export const FOUNDATION = "f";

/** @param {string} pile */
export const isFoundation = (pile) => pile.startsWith(FOUNDATION);

/** @param {string} pile */
export const isColumn = (pile) => /^\d/.test(pile);

/**
 * Returns a pile's name in move notation, where all foundations are "f".
 * @param {string} pile
 */
export const publicName = (pile) => (isFoundation(pile) ? FOUNDATION : pile);

/**
 * Tells whether a move turns the waste over, since no other puts cards on the stock.
 * @param {{target: string}} move
 */
export const isRedeal = ({ target }) => target === STOCK;

/** @param {Piles} piles */
export const columnsOf = (piles) => Object.keys(piles).filter(isColumn);

/**
 * Lists the foundations from left to right, with the colours alternating.
 * @param {Piles} piles
 */
export const foundationsOf = (piles) =>
  [..."SHCD"].flatMap((suit) =>
    Object.keys(piles).filter((pile) => pile.startsWith(FOUNDATION + suit)),
  );

/**
 * @param {Piles} piles
 * @param {Transfer} transfer
 * @returns {Piles}
 */
export function afterTransfer(piles, { source, target, count, shown }) {
  const left = piles[source].slice(0, -count);
  if (isRedeal({ target })) return { ...piles, [source]: left, [STOCK]: Array(count).fill(null) };
  const moved = source === STOCK ? [shown] : piles[source].slice(-count);
  if (shown && source !== STOCK) left[left.length - 1] = shown;
  return { ...piles, [source]: left, [target]: [...piles[target], ...moved] };
}

/**
 * Tells whether the cards still lie as they did when the gesture began.
 * @param {Piles} piles
 * @param {Hand} hand
 */
export function stillHolds(piles, { pile, at, cards }) {
  const now = piles[pile]?.slice(at) ?? [];
  return now.length === cards.length && now.every((card, index) => card === cards[index]);
}

/**
 * Finds the grip that says where these cards may go. There is none if they cannot move.
 * @param {Grip[] | null} grips
 * @param {Hand} hand
 */
export const gripOf = (grips, { pile, cards }) =>
  grips?.find(({ source, count }) => source === pile && count === cards.length);

/**
 * Returns the table after each card of the deal, from a full stock to `dealt`.
 * @param {Piles} dealt
 * @returns {Piles[]}
 */
export function dealingFrames(dealt) {
  const columns = columnsOf(dealt);
  /** @type {Card[]} */
  const stock = [...dealt[STOCK], ...columns.flatMap((column) => dealt[column].map(() => null))];
  /** @type {Piles} */
  let piles = {
    ...dealt,
    ...Object.fromEntries(columns.map((name) => [name, []])),
    [STOCK]: stock,
  };
  const frames = [piles];
  for (let row = 0; piles[STOCK].length > dealt[STOCK].length; row++) {
    for (const target of columns.filter((column) => row < dealt[column].length)) {
      piles = afterTransfer(piles, { source: STOCK, target, count: 1, shown: dealt[target][row] });
      frames.push(piles);
    }
  }
  return frames;
}
