/** Lights up a card's twin, the cards that it goes on, and those that go on it. */

import { changeWatch, find, make } from "../dom.js";
import { isFoundation, RANKS, WASTE } from "../game/piles.js";
import { cardMention } from "../words/messages.js";
import { distance } from "./geometry.js";

/** @import {Card} from "../game/types.js" */
/** @import {VariantView} from "../wire.js" */
/** @import {Stage} from "./stage.js" */

/** @typedef {{pile: string, at: number}} Spot */

const MOST_BURIED = 5;

/**
 * What `other` is to `card`.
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
   * @param {Spot | null} spot
   * @param {VariantView | null} variant Null lights nothing.
   */
  show(spot, variant) {
    const { scene, cards, style } = this.#stage;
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

    // Those too deep in the waste to be read are named beside it, with how deep they lie.
    const [waste, spots] = [scene.piles[WASTE], scene.geometry.spots[WASTE]];
    const readable = scene.geometry.card.width / 5;
    const buried = waste.slice(0, -1).flatMap((other, at) => {
      const related = relationOf({ card: other, pile: WASTE, at });
      if (!related || !other || distance(spots[at], spots[at + 1]) > readable) return [];
      const depth = make("small", "", `↓${waste.length - 1 - at}`);
      const chip = make("span", "", cardMention(other, style.russian), depth);
      chip.dataset.kin = related;
      return [chip];
    });
    find("#buried").replaceChildren(...buried.slice(-MOST_BURIED));
  }
}
