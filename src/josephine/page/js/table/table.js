/**
 * The card table. It is handed positions and legal targets, and emits gestures. It knows no rule,
 * and holds nothing but the drag in progress, the keyboard's cursor and its animations.
 */

import { changeWatch, find } from "../dom.js";
import { drawCelebration } from "./celebration.js";
import { Ghosts } from "./ghosts.js";
import { styleKey } from "./images.js";
import { Handles } from "./input/handles.js";
import { Pointer } from "./input/pointer.js";
import { dealingPace, playingPace, setSpeed } from "./motion.js";
import { RelatedCards } from "./related.js";
import { Stage } from "./stage.js";

/** @import {DeckStyle} from "../../art/deck.js" */
/** @import {Frames, Ghost, Hand, TableActivity} from "../game/types.js" */
/** @import {Grip, Settings, VariantView} from "../wire.js" */

/**
 * @typedef {object} Gestures
 * @property {() => boolean} reach Comes before any press on the table. False forbids the press.
 * @property {() => void} draw
 * @property {(hand: Hand) => void} tap
 * @property {(hand: Hand) => boolean} hold A long press. False makes it a tap.
 * @property {() => void} drag The pressed cards have left their place.
 * @property {(hand: Hand, pile: string) => void} drop
 * @property {(place: {pile: string, isOn: boolean} | null) => void} pressFelt
 * @property {() => void} repeatClick A later click of a double click, on no card.
 *
 * @typedef {object} TableStyle
 * @property {DeckStyle} deck
 * @property {boolean} leftHanded
 * @property {Settings["speed"]} speed
 *
 * @typedef {object} Marks
 * @property {Grip[] | null} grips What may be moved, and where. Null while that is not known.
 * @property {Hand | null} chosen The cards that wait for a place.
 * @property {string[]} lit
 * @property {string | null} aimed
 * @property {string | null} sought The card that a puzzle asks for.
 * @property {Ghost | null} ghost
 * @property {VariantView | null} relatedBy The rules by which related cards light up, if they do.
 * @property {"redeal" | "seen" | null} stock Whether a redeal is left, or the stock may be looked at.
 * @property {boolean} isReadOnly
 * @property {boolean} isInert
 */

export class CardTable {
  #element = find("#table");
  /** @type {Frames | null} */
  #frames = null;
  #styleChanged = changeWatch();
  #stage;
  #pointer;
  #ghosts;
  #related;

  /**
   * @param {Gestures} gestures
   * @param {() => void} onChange Called when its activity, size or hovered card has changed.
   */
  constructor(gestures, onChange) {
    this.#stage = new Stage(this.#element, onChange);
    this.#pointer = new Pointer(this.#element, this.#stage, gestures, onChange);
    this.#ghosts = new Ghosts(this.#stage);
    this.#related = new RelatedCards(this.#stage);
    this.cursor = new Handles(this.#stage);
  }

  /** @returns {TableActivity} */
  get activity() {
    return {
      landed: this.#stage.moving ? null : this.#frames,
      isDragging: this.#pointer.isDragging,
      isHandled: this.#pointer.active,
      largeIndex: this.#stage.style.largeIndex,
    };
  }

  /** Changes whenever the table would draw the same position differently. */
  get appearance() {
    return JSON.stringify([this.#stage.size, this.#stage.style]);
  }

  /**
   * @param {Frames | null} frames Played once, however often they are handed over.
   * @param {TableStyle} style
   */
  show(frames, { deck, leftHanded, speed }) {
    if (this.#styleChanged(styleKey(deck), leftHanded, speed)) {
      setSpeed(speed);
      this.#stage.restyle(deck, leftHanded);
    }
    if (!frames || frames === this.#frames) return;
    this.#frames = frames;
    this.#stage.play(frames.positions, frames.isDealing ? dealingPace : playingPace);
  }

  /** @param {Marks} marks */
  mark({ grips, chosen, lit, aimed, sought, ghost, relatedBy, stock, isReadOnly, isInert }) {
    const { cursor } = this;
    this.#pointer.grips = grips;
    this.#element.inert = isInert;
    this.#element.classList.toggle("looking", isReadOnly);
    this.#stage.cards.choose(chosen);
    this.#stage.cards.markSought(sought);
    // A drag lights its own targets.
    if (!this.#pointer.isDragging) this.#stage.places.light(lit, aimed);
    this.#ghosts.show(ghost);
    this.#stage.places.describeStock(stock);
    cursor.hasRedeal = stock === "redeal";
    cursor.update();
    const hasCursor = cursor.hasFocus && document.activeElement?.matches(":focus-visible");
    const card = chosen ?? this.#pointer.hovered ?? (hasCursor ? cursor.hand : null);
    this.#related.show(card, relatedBy);
  }

  /**
   * Tells whether something in this part of the window would hide a card, or leave the table.
   * @param {DOMRect} box
   */
  hasNoRoomAt(box) {
    const geometry = this.#stage.scene?.geometry;
    if (!geometry) return false;
    const { spots, homes } = geometry;
    const table = this.#element.getBoundingClientRect();
    const [left, top] = [box.left - table.left, box.top - table.top];
    if (top < 0 || this.#stage.room.isScrolling) return true;
    return [...Object.values(spots).flat(), ...Object.values(homes)].some(
      ({ x, y, width, height }) =>
        x + width > left && x < left + box.width && y + height > top && y < top + box.height,
    );
  }

  /** Puts back the cards that are being dragged. */
  cancelDrag() {
    this.#pointer.cancel();
  }

  /** Goes straight to the last of its frames. */
  skipToEnd() {
    this.#stage.skipToEnd();
  }

  /**
   * Draws a win's ring of cards, and returns the diameter of the space inside it.
   * @param {HTMLElement} ring
   * @param {boolean} isArriving Fly the cards in.
   */
  celebrate(ring, isArriving) {
    return drawCelebration(ring, this.#stage, isArriving);
  }
}
