/** A move in two steps, with no dragging: the cards and then the place, or the place first. */

import {
  FOUNDATION,
  gripOf,
  isColumn,
  isFoundation,
  publicName,
  STOCK,
  stillHolds,
  WASTE,
} from "../../game/piles.js";
import {
  hasSelection,
  hintedMoveOf,
  knownGrips,
  playedPosition,
  shownPiles,
  sourcesFor,
  targetsOf,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { refuse } from "../notices.js";
import { draw, play } from "./moves.js";
import { allSaved } from "./queue.js";

/** @import {Hand} from "../../game/types.js" */

/** @param {string} place */
export const canFill = (place) => sourcesFor(place).length > 0;

export function clearSelection() {
  if (hasSelection()) updateIn("table", { selection: { hand: null, place: null } });
}

/** Clears the selection if its cards have moved, or nothing fits its place any more. */
export function dropStaleSelection() {
  const { hand, place } = state.table.selection;
  if ((hand && !stillHolds(shownPiles(), hand)) || (place && !canFill(place))) clearSelection();
}

/** @param {Hand} hand */
export function pickUp(hand) {
  updateIn("table", { selection: { hand, place: null } });
  const [card, targets] = [hand.cards[0], targetsOf(hand)];
  if (card && targets.length > 0) update({ announcement: { kind: "held", card, targets } });
}

/**
 * Makes a tapped card's natural move, or treats the tap as one step of a two-step move.
 * @param {Hand} hand
 */
export async function tap(hand) {
  const { ask_target } = state.settings;
  if (ask_target) await allSaved();
  const asks = ask_target && hasChoice(hand) && !hintedMoveOf(hand);
  if (hasSelection() || isFoundation(hand.pile) || asks) choose(hand);
  else play(hand, null);
}

/**
 * Selects cards or a place, or makes the move if the other half is already selected.
 * @param {Hand} chosen With no cards, an empty pile.
 */
export function choose(chosen) {
  const { hand, place } = state.table.selection;
  const { pile, cards } = chosen;
  const isPlace = cards.length === 0 || isFoundation(pile);
  clearSelection();
  if (pile === STOCK) draw();
  else if (hand && hand.pile !== pile) play(partThatFits(hand, pile), pile);
  else if (hand?.at === chosen.at) play(hand, null);
  else if (place && !isPlace) play(partThatFits(chosen, place), place);
  else if (isPlace && canFill(pile)) {
    if (place === pile) return;
    updateIn("table", { selection: { hand: null, place: pile } });
    update({ announcement: { kind: "aimed", pile } });
  } else if (gripOf(knownGrips(), chosen)) pickUp(chosen);
  // It cannot be played, and the answer will say why.
  else if (cards.length > 0) play(chosen, null);
  else refuse(pile === WASTE ? "waste_empty" : "nothing_fits");
}

/**
 * Tells whether the cards have several targets. All empty columns count as one.
 * @param {Hand} hand
 */
function hasChoice(hand) {
  const piles = playedPosition()?.piles ?? {};
  const kinds = targetsOf(hand).map((pile) =>
    isColumn(pile) ? (piles[pile].length ? pile : "") : FOUNDATION,
  );
  return new Set(kinds).size > 1;
}

/**
 * Returns the part of the held run that fits on the pile, since that is what the player means.
 * @param {Hand} hand
 * @param {string} pile
 * @returns {Hand}
 */
function partThatFits(hand, pile) {
  const fitting = (playedPosition()?.grips ?? [])
    .filter(({ source, drops }) => source === hand.pile && publicName(pile) in drops)
    .map(({ count }) => count);
  if (fitting.length === 0 || fitting.includes(hand.cards.length)) return hand;
  const cards = playedPosition()?.piles[hand.pile] ?? [];
  return { pile: hand.pile, at: cards.length - fitting[0], cards: cards.slice(-fitting[0]) };
}
