/** The table as it is drawn: it plays positions one after another and knows when all has landed. */

import { find } from "../dom.js";
import { CardLayer } from "./cards.js";
import { preloadDeck } from "./faces.js";
import { computeLayout } from "./layout.js";
import { motionAllowed, playingPace } from "./motion.js";
import { Places } from "./places.js";

/** @import {DeckStyle} from "../../art/deck.js" */
/** @import {Piles} from "../game/types.js" */
/** @import {Layout} from "./layout.js" */
/** @import {Pace} from "./motion.js" */

export class Stage {
  /** @type {{piles: Piles, layout: Layout} | null} */
  scene = null;
  /** @type {DeckStyle} */
  style = { fourColour: false, russian: false, largeIndex: false };
  /** @type {Piles[]} */
  #comingFrames = [];
  #timer = 0;
  #landing = false;
  #size;
  #onChange;

  /**
   * @param {HTMLElement} table
   * @param {() => void} onChange Called when the cards have landed, or the table is resized.
   */
  constructor(table, onChange) {
    this.cards = new CardLayer(find("#cards"));
    this.places = new Places(table);
    this.#onChange = onChange;
    this.#size = { width: table.clientWidth, height: table.clientHeight };
    new ResizeObserver(() => {
      if (table.clientWidth === this.#size.width && table.clientHeight === this.#size.height)
        return;
      this.#size = { width: table.clientWidth, height: table.clientHeight };
      this.#redraw();
      onChange();
    }).observe(table);
  }

  get size() {
    return this.#size;
  }

  get moving() {
    return this.#landing || this.#comingFrames.length > 0;
  }

  /** @param {{fourColour: boolean, russian: boolean}} choices */
  restyle(choices) {
    this.style = { ...this.style, ...choices };
    this.#redraw();
  }

  /**
   * Show the first position now and the rest in turn, in place of any still to come.
   * @param {Piles[]} frames
   * @param {Pace} [pace]
   */
  play(frames, pace = playingPace) {
    clearTimeout(this.#timer);
    const reel = motionAllowed() ? frames : frames.slice(-1);
    const advance = (/** @type {number} */ index) => {
      this.#comingFrames = reel.slice(index + 1);
      this.#draw(reel[index], this.scene !== null && motionAllowed());
      if (index + 1 === reel.length) return;
      this.#timer = setTimeout(() => advance(index + 1), pace(index + 1, reel.length));
    };
    advance(0);
  }

  /** Go straight to the last position, so that a new gesture starts from the real one. */
  hurry() {
    if (this.#comingFrames.length > 0) this.play(this.#comingFrames.slice(-1));
  }

  #redraw() {
    if (this.scene) this.#draw(this.scene.piles, false);
  }

  /**
   * @param {Piles} piles
   * @param {boolean} animate
   */
  #draw(piles, animate) {
    const layout = computeLayout(this.#size, piles);
    this.scene = { piles, layout };
    this.style = { ...this.style, largeIndex: layout.largeIndex };
    preloadDeck(this.style);
    this.places.render(piles, layout);
    this.cards.render(piles, layout, this.style, animate);
    this.awaitLanding();
  }

  async awaitLanding() {
    if (this.#landing) return;
    this.#landing = true;
    // Let the rest of this gesture's changes in first, so that styles are worked out once.
    await Promise.resolve();
    for (let flights = this.cards.flights(); flights; flights = this.cards.flights()) await flights;
    this.#landing = false;
    this.cards.settle();
    this.#onChange();
  }
}
