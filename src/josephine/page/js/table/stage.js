/** Draws positions one after another, and knows when every card has landed. */

import { find } from "../dom.js";
import { WASTE } from "../game/piles.js";
import { pause } from "../game/time.js";
import { Bitmaps } from "./bitmaps.js";
import { CardLayer } from "./cards.js";
import { computeGeometry } from "./geometry.js";
import { USUAL_STYLE } from "./images.js";
import { motionAllowed, playingPace } from "./motion.js";
import { Places } from "./places.js";
import { Room } from "./room.js";

/** @import {DeckStyle} from "../../art/deck.js" */
/** @import {Piles} from "../game/types.js" */
/** @import {Geometry} from "./geometry.js" */
/** @import {Pace} from "./motion.js" */

export class Stage {
  /** @type {{piles: Piles, geometry: Geometry} | null} */
  scene = null;
  /** The deck in use. Small cards have large indices whatever was chosen. */
  style = USUAL_STYLE;
  leftHanded = false;
  #chosenStyle = USUAL_STYLE;
  /** @type {Piles[]} The frames still to come. */
  #frames = [];
  #landing = false;
  #onChange;
  /** Called after each position is drawn. */
  onDraw = () => {};

  /**
   * @param {HTMLElement} table
   * @param {() => void} onChange Called when the cards have landed, or the table is resized.
   */
  constructor(table, onChange) {
    /** @type {Bitmaps} */
    this.bitmaps = new Bitmaps(() => this.cards.repaint());
    this.cards = new CardLayer(find("#cards"), this.bitmaps);
    this.places = new Places(table);
    this.#onChange = onChange;
    this.room = new Room(table, (isResized) => {
      if (this.scene) this.#draw(this.scene.piles, !isResized && motionAllowed());
      onChange();
    });
  }

  get size() {
    return this.scene?.geometry.size ?? this.room.measures.size;
  }

  get moving() {
    return this.#landing || this.#frames.length > 0;
  }

  /**
   * @param {DeckStyle} style
   * @param {boolean} leftHanded
   */
  restyle(style, leftHanded) {
    this.#chosenStyle = style;
    this.style = style;
    this.leftHanded = leftHanded;
    this.#redraw();
  }

  /**
   * Shows the first position now and the rest in turn, in place of any still to come.
   * @param {Piles[]} frames
   * @param {Pace} [pace]
   */
  async play(frames, pace = playingPace) {
    const remaining = motionAllowed() ? [...frames] : frames.slice(-1);
    this.#frames = remaining;
    for (let index = 0; this.#frames === remaining; index++) {
      const piles = remaining.shift();
      if (piles) this.#draw(piles, this.scene !== null && motionAllowed());
      if (remaining.length === 0) return;
      await Promise.all([pause(pace(index + 1, frames.length)), this.bitmaps.ready]);
    }
  }

  /** Goes straight to the last position, so that a new gesture starts from the real one. */
  skipToEnd() {
    if (this.#frames.length > 0) this.play(this.#frames.slice(-1));
  }

  #redraw() {
    if (this.scene) this.#draw(this.scene.piles, false);
  }

  /**
   * @param {Piles} piles
   * @param {boolean} animate
   */
  #draw(piles, animate) {
    const { size, ...measures } = this.room.measures;
    const geometry = computeGeometry(size, piles, {
      ...measures,
      // The window decides, so that a panel opening below the table does not move the tray.
      sideways: measures.window.width > measures.window.height,
      leftHanded: this.leftHanded,
      largeIndex: this.#chosenStyle.largeIndex,
    });
    this.scene = { piles, geometry };
    this.style = { ...this.#chosenStyle, largeIndex: geometry.largeIndex };
    const { card, homes } = geometry;
    this.bitmaps.choose(this.style, homes[WASTE].width > card.width ? homes[WASTE] : card);
    this.room.makeRoomFor(geometry);
    this.places.render(piles, geometry);
    this.cards.render(piles, geometry, animate);
    this.onDraw();
    this.awaitLanding();
  }

  /** Counts the table as moving until every card in flight has landed. */
  async awaitLanding() {
    if (this.#landing) return;
    if (!motionAllowed()) return this.cards.settle();
    this.#landing = true;
    // Wait for the rest of this gesture's changes, so that styles are worked out only once.
    await Promise.resolve();
    for (let flights = this.cards.flights(); flights; flights = this.cards.flights()) await flights;
    this.#landing = false;
    this.cards.settle();
    this.#onChange();
  }
}
