/**
 * The table for keyboards and screen readers: an unseen button on each card of a column and on top
 * of each other pile. One of them, the cursor, is in the tab order.
 */

import { changeWatch, find, make, setBox } from "../../dom.js";
import {
  columnsOf,
  foundationsOf,
  isColumn,
  isFoundation,
  STOCK,
  WASTE,
} from "../../game/piles.js";
import { text } from "../../words/messages.js";
import { nameOf, pileReading, pileSummary } from "../../words/names.js";
import { topOf } from "../geometry.js";

/** @import {Hand} from "../../game/types.js" */
/** @import {Stage} from "../stage.js" */

export class Handles {
  pile = STOCK;
  /** How many cards lie on the cursor's. */
  #depth = 0;
  #root = find("#handles");
  /** @type {Map<string, HTMLElement>} */
  #groups = new Map();
  #hasChanged = changeWatch();
  #stage;
  /** Called when the cursor's button is pressed, as by a screen reader. */
  onPress = () => {};
  hasRedeal = false;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#root.addEventListener("focusin", (event) => this.#follow(event));
    this.#root.addEventListener("click", (event) => {
      this.#follow(event);
      this.onPress();
    });
  }

  get hasFocus() {
    return this.#root.contains(document.activeElement);
  }

  /** @returns {Hand} The cursor's card and all on it: none, on an empty pile. */
  get hand() {
    const cards = this.#stage.scene?.piles[this.pile] ?? [];
    const at = Math.max(cards.length - 1 - this.#depth, 0);
    return { pile: this.pile, at, cards: cards.slice(at) };
  }

  /**
   * @param {string} pile
   * @param {number} [depth]
   */
  moveTo(pile, depth = 0) {
    this.update();
    this.pile = pile;
    this.#depth = depth;
    this.#cursor?.focus();
  }

  /** @param {1 | -1} step */
  moveAcross(step) {
    const row = this.#rows[isFoundation(this.pile) ? 0 : 1];
    this.moveTo(row[(row.indexOf(this.pile) + step + row.length) % row.length]);
  }

  /** @param {boolean} byCard Go up the column a card at a time, and not straight to the row above. */
  moveUp(byCard) {
    if (byCard && isColumn(this.pile) && this.hand.at > 0) this.moveTo(this.pile, this.#depth + 1);
    else this.moveTo(this.#nearest(this.#tiers[this.#tier - 1] ?? this.#rows[0]));
  }

  moveDown() {
    const below = this.#tiers[this.#tier + 1];
    if (this.#depth > 0) this.moveTo(this.pile, this.#depth - 1);
    else if (below && this.pile !== STOCK && this.pile !== WASTE) this.moveTo(this.#nearest(below));
    else this.moveTo(this.pile === WASTE ? STOCK : WASTE);
  }

  update() {
    const { scene } = this.#stage;
    if (!scene || !this.#hasChanged(scene, document.documentElement.lang, this.hasRedeal)) return;
    const hadFocus = this.hasFocus;
    const piles = [STOCK, WASTE, ...columnsOf(scene.piles), ...foundationsOf(scene.piles)];
    if (piles.join() !== [...this.#groups.keys()].join()) {
      this.#groups = new Map(piles.map((pile) => [pile, make("div", "")]));
      this.#root.replaceChildren(...this.#groups.values());
      this.pile = STOCK;
    }
    for (const pile of piles) this.#draw(pile);
    this.#depth = Math.min(this.#depth, (this.#groups.get(this.pile)?.children.length ?? 1) - 1);
    this.#markCursor();
    if (hadFocus) this.#cursor?.focus();
  }

  get #cursor() {
    const button = this.#groups.get(this.pile)?.children[this.#depth];
    return /** @type {HTMLElement | undefined} */ (button);
  }

  get #tiers() {
    return this.#stage.scene?.geometry.tiers ?? [];
  }

  /** The cursor's row of columns: -1 above them all, and their number below. */
  get #tier() {
    const isBelow = !isColumn(this.pile) && !isFoundation(this.pile);
    if (isBelow && !this.#stage.scene?.geometry.sideways) return this.#tiers.length;
    return this.#tiers.findIndex((tier) => tier.includes(this.pile));
  }

  get #rows() {
    const piles = this.#stage.scene?.piles ?? {};
    const columns = columnsOf(piles);
    const lower = this.#stage.leftHanded ? [...columns, WASTE, STOCK] : [STOCK, WASTE, ...columns];
    return [foundationsOf(piles), lower];
  }

  /** @param {string[]} piles */
  #nearest(piles) {
    const homes = this.#stage.scene?.geometry.homes ?? {};
    const away = (/** @type {string} */ pile) => Math.abs(homes[pile].x - homes[this.pile].x);
    return piles.reduce((best, pile) => (away(pile) < away(best) ? pile : best));
  }

  /** @param {Event} event */
  #follow({ target }) {
    const { handle, depth } = /** @type {HTMLElement} */ (target).dataset;
    if (!handle) return;
    this.pile = handle;
    this.#depth = Number(depth);
    this.#markCursor();
  }

  #markCursor() {
    this.#root.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    this.#cursor?.setAttribute("tabindex", "0");
  }

  /** @param {string} pile */
  #draw(pile) {
    const [group, scene] = [this.#groups.get(pile), this.#stage.scene];
    if (!group || !scene) return;
    const [cards, spots] = [scene.piles[pile], scene.geometry.spots[pile]];
    const count = isColumn(pile) ? Math.max(cards.length, 1) : 1;
    group.setAttribute("role", "group");
    group.setAttribute("aria-label", pileSummary(pile, cards));
    while (group.children.length > count) group.lastChild?.remove();
    while (group.children.length < count) {
      const button = Object.assign(make("button", ""), { tabIndex: -1 });
      Object.assign(button.dataset, { handle: pile, depth: group.children.length });
      group.append(button);
    }
    group.querySelectorAll("button").forEach((button, depth) => {
      const at = cards.length - 1 - depth;
      const box = spots[at] ?? topOf(scene.geometry, pile);
      setBox(button, depth ? { ...box, height: spots[at + 1].y - box.y } : box);
      const action = pile === STOCK ? text("pile.draw") : nameOf(cards[at]);
      const ifEmpty =
        pile === STOCK && this.hasRedeal ? text("pile.redeal") : pileSummary(pile, cards);
      button.setAttribute("aria-label", cards.length ? action : ifEmpty);
      // Only the waste's top card has a button, so that one tells of the cards beneath.
      if (pile === WASTE) button.title = pileReading(pile, cards);
    });
  }
}
