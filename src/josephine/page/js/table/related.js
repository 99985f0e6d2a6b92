/** Lights up a card's twin, the cards that it goes on, and those that go on it. */

import { changeWatch, find } from "../dom.js";
import { isFoundation, RANKS, WASTE } from "../game/piles.js";

/** @import {Card} from "../game/types.js" */
/** @import {VariantView} from "../wire.js" */
/** @import {Stage} from "./stage.js" */

/** @typedef {{pile: string, at: number}} CardAt */

/**
 * Says what `other` is to `card`.
 * @param {string} card
 * @param {Card} other
 * @param {VariantView} variant
 * @returns {"twin" | "parent" | "child" | null}
 */
function relation(card, other, { goes_on }) {
  if (!other || other === card) return other ? "twin" : null;
  const rise = RANKS.indexOf(other[0]) - RANKS.indexOf(card[0]);
  if (rise === 1 && goes_on[card[1]].includes(other[1])) return "parent";
  return rise === -1 && goes_on[other[1]].includes(card[1]) ? "child" : null;
}

export class RelatedCards {
  #hasChanged = changeWatch();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * @param {CardAt | null} spot
   * @param {VariantView | null} variant Null lights nothing.
   */
  show(spot, variant) {
    const { scene, cards } = this.#stage;
    const card = variant && spot && scene?.piles[spot.pile]?.[spot.at];
    const drawnFor = card ? [scene, spot.pile, spot.at] : [null];
    if (!scene || !this.#hasChanged(...drawnFor)) return;

    /** @type {(other: {card: Card, pile: string, at: number}) => string | null} */
    const relationOf = ({ card: other, pile, at }) => {
      if (!card || (pile === spot.pile && at === spot.at)) return null;
      const related = relation(card, other, variant);
      return isFoundation(pile) && related !== "twin" ? null : related;
    };
    cards.markRelated(relationOf);

    // The button that covers the waste's oldest cards lights up for them.
    const covered = scene.piles[WASTE].slice(0, scene.geometry.overflow?.count ?? 0);
    const hidesKin = covered.some((other, at) => relationOf({ card: other, pile: WASTE, at }));
    find("#browse").classList.toggle("hides-kin", hidesKin);
  }
}
