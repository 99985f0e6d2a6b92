/** A move in two steps, with no dragging: the cards and then the place, or the place first. */

import { announce } from "../access/announcer.js";
import { pileName } from "../access/names.js";
import {
  FOUNDATION,
  isColumn,
  isFoundation,
  publicName,
  STOCK,
  stillHolds,
  WASTE,
} from "../game/piles.js";
import { spoken, text } from "../ui/messages.js";

/** @import {Session} from "../game/session.js" */
/** @import {Hand} from "../game/types.js" */
/** @import {Stage} from "./stage.js" */

export class Selection {
  /** Whether a tap on a card with a choice of targets waits to be told which. */
  asksTarget = false;
  /** @type {Hand | null} */
  hand = null;
  /** @type {string | null} */
  place = null;
  #stage;
  #session;
  #onRefusal;
  #onChange;

  /**
   * @param {Stage} stage
   * @param {Session} session
   * @param {(code: string) => void} onRefusal For what there is no need to ask the server about.
   * @param {() => void} onChange
   */
  constructor(stage, session, onRefusal, onChange) {
    this.#onRefusal = onRefusal;
    this.#stage = stage;
    this.#session = session;
    this.#onChange = onChange;
  }

  get isActive() {
    return this.hand !== null || this.place !== null;
  }

  clear() {
    if (this.isActive) this.#set(null, null);
  }

  /** @param {Hand} hand */
  pickUp(hand) {
    this.#set(hand, null);
    const targets = this.#targetsOf(hand).map(pileName).join(", ");
    const card = hand.cards[0];
    if (card && targets) announce(text("say.held", { card: spoken(card), targets }));
  }

  /**
   * A tap on cards. It makes the natural move, unless there is more to it.
   * @param {Hand} hand
   */
  async tap(hand) {
    if (this.asksTarget) await this.#session.settled();
    const asks = this.asksTarget && this.#hasChoice(hand) && !this.#session.hintedMoveOf(hand);
    if (this.isActive || isFoundation(hand.pile) || asks) this.choose(hand);
    else this.#session.play(hand, null);
  }

  /**
   * The first or the second step.
   * @param {Hand} chosen With no cards, an empty pile.
   */
  choose(chosen) {
    const { hand, place } = this;
    const { pile, cards } = chosen;
    const isPlace = cards.length === 0 || isFoundation(pile);
    this.clear();
    if (pile === STOCK) this.#session.draw();
    else if (hand && hand.pile !== pile) this.#session.play(this.#fitted(hand, pile), pile);
    else if (hand?.at === chosen.at) this.#session.play(hand, null);
    else if (place && !isPlace) this.#session.play(this.#fitted(chosen, place), place);
    else if (isPlace && this.canFill(pile)) this.#aimAt(place === pile ? null : pile);
    else if (this.#session.gripOf(chosen)) this.pickUp(chosen);
    // It cannot be played, and the server will say why.
    else if (cards.length > 0) this.#session.play(chosen, null);
    else this.#onRefusal(pile === WASTE ? "waste_empty" : "nothing_fits");
  }

  /** @param {string} pile */
  takes(pile) {
    return this.hand !== null && this.#targetsOf(this.hand).includes(pile);
  }

  /** @param {string} place */
  canFill(place) {
    return this.#sourcesFor(place).length > 0;
  }

  /** Brings the lights up to date with the table. */
  update() {
    const piles = this.#stage.scene?.piles ?? {};
    if (this.hand && !stillHolds(piles, this.hand)) this.clear();
    else if (this.place && !this.canFill(this.place)) this.clear();
    else if (this.isActive) this.#light();
  }

  /** @param {string | null} place */
  #aimAt(place) {
    this.#set(null, place);
    if (place) announce(text("say.aimed", { pile: pileName(place) }));
  }

  /**
   * @param {Hand | null} hand
   * @param {string | null} place
   */
  #set(hand, place) {
    this.hand = hand;
    this.place = place;
    this.#light();
    this.#onChange();
  }

  #light() {
    const { hand, place } = this;
    const lit = hand ? this.#targetsOf(hand) : place ? [place, ...this.#sourcesFor(place)] : [];
    this.#stage.cards.choose(hand);
    this.#stage.places.light(lit, place);
  }

  /** @param {Hand} hand */
  #targetsOf(hand) {
    return Object.values(this.#session.gripOf(hand)?.drops ?? {}).map(([first]) => first.target);
  }

  /** @param {string} place */
  #sourcesFor(place) {
    const grips = this.#session.game?.grips ?? [];
    return grips.filter(({ drops }) => publicName(place) in drops).map(({ source }) => source);
  }

  /**
   * All empty columns are one choice.
   * @param {Hand} hand
   */
  #hasChoice(hand) {
    const piles = this.#session.game?.piles ?? {};
    const kinds = this.#targetsOf(hand).map((pile) =>
      isColumn(pile) ? (piles[pile].length ? pile : "") : FOUNDATION,
    );
    return new Set(kinds).size > 1;
  }

  /**
   * If another part of the same run is what fits there, that part is what the player means.
   * @param {Hand} hand
   * @param {string} pile
   * @returns {Hand}
   */
  #fitted(hand, pile) {
    const fitting = (this.#session.game?.grips ?? [])
      .filter(({ source, drops }) => source === hand.pile && publicName(pile) in drops)
      .map(({ count }) => count);
    if (fitting.length === 0 || fitting.includes(hand.cards.length)) return hand;
    const cards = this.#session.game?.piles[hand.pile] ?? [];
    return { pile: hand.pile, at: cards.length - fitting[0], cards: cards.slice(-fitting[0]) };
  }
}
