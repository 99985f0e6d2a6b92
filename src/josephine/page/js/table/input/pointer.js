/** Turns mouse, finger and pen into draws, taps and drops. One pointer acts at a time. */

import { gripOf, publicName, stillHolds } from "../../game/piles.js";
import { distance } from "../geometry.js";
import { contains, handAt, isOnStock, pileAimedAt, placeAt } from "./aim.js";

/** @import {Hand} from "../../game/types.js" */
/** @import {Grip} from "../../wire.js" */
/** @import {Point} from "../geometry.js" */
/** @import {Stage} from "../stage.js" */
/** @import {Gestures} from "../table.js" */

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Hand} hand
 * @property {Point} start
 * @property {Point} grab Where on its first card the hand is held.
 * @property {number} strayed The furthest that it has been from its start.
 * @property {boolean} dragging
 * @property {number} since
 * @property {boolean} isRepeat A later click of a double click, or aimed at a card that just left.
 */

const DRAG_FROM_PX = 5;
// A hand wobbles: a press that strays no further is a tap, and two taps this near are a double one.
const WOBBLE_PX = 16;
const DOUBLE_TAP_MS = 330;
const HOLD_MS = 650;
const HOVER_MS = 280;

export class Pointer {
  /** @type {Hand | null} The cards that the pointer rests on, or holds. */
  hovered = null;
  /** @type {Grip[] | null} What may be moved, and where. Null while that is not known. */
  grips = null;
  /** @type {Press | null} */
  #press = null;
  /** @type {Point | null} */
  #justTapped = null;
  #scrollFrame = 0;
  #tapTimer = 0;
  #restTimer = 0;
  #hoveredSpot = "";
  #table;
  #stage;
  #gestures;
  #onChange;

  /**
   * @param {HTMLElement} table
   * @param {Stage} stage
   * @param {Gestures} gestures
   * @param {() => void} onChange
   */
  constructor(table, stage, gestures, onChange) {
    this.#table = table;
    this.#stage = stage;
    this.#gestures = gestures;
    this.#onChange = onChange;

    stage.onDraw = () => this.#dropIfStale();
    table.addEventListener("pointerdown", (event) => this.#down(event));
    table.addEventListener("pointermove", (event) => this.#move(event));
    table.addEventListener("pointerup", (event) => this.#up(event));
    // Only mouse events carry the system's count of clicks.
    table.addEventListener("mousedown", (event) => {
      if (this.#press && event.detail > 1) this.#press.isRepeat = true;
      else if (event.detail > 1) gestures.repeatClick();
    });
    table.addEventListener("pointerleave", () => this.#press || this.#setHovered(null));
    table.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      table.addEventListener(type, (event) => {
        if (event.pointerId === this.#press?.pointerId) this.cancel();
      });
    }
    // Pressing a button between two taps on a card makes them separate taps.
    addEventListener("click", ({ target }) => {
      if (!this.#justTapped || !(target instanceof Element && target.closest("button"))) return;
      this.#justTapped = null;
      onChange();
    });
    addEventListener("blur", () => this.cancel());
    addEventListener("resize", () => this.cancel());
    addEventListener("keydown", (event) => {
      if (event.key === "Escape") this.cancel();
    });
  }

  get isDragging() {
    return this.#press?.dragging === true;
  }

  /** True during a drag, and while a second tap could still make a double tap. */
  get active() {
    return this.isDragging || this.#justTapped !== null;
  }

  /** Puts the held cards back where they came from. */
  cancel() {
    const press = this.#press;
    this.#press = null;
    cancelAnimationFrame(this.#scrollFrame);
    this.#setHovered(null);
    if (!press?.dragging) return;
    this.#stage.places.light([], null);
    this.#stage.cards.release();
    this.#stage.awaitLanding();
    this.#table.classList.remove("dragging");
    this.#onChange();
  }

  /** Ends the press if an automatic move or another tab has moved the held cards. */
  #dropIfStale() {
    const scene = this.#stage.scene;
    if (this.#press && scene && !stillHolds(scene.piles, this.#press.hand)) this.cancel();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const onControl =
      event.target instanceof Element && event.target.closest("button, #overlay, .panel");
    const seen = this.#stage.scene;
    if (!seen || onControl || this.#press || event.button !== 0 || !this.#gestures.reach()) return;
    const start = this.#pointOf(event);
    if (isOnStock(seen.geometry, start)) {
      this.#justTapped = null;
      this.#gestures.draw();
      this.#onChange();
      return;
    }

    const hand = handAt(seen.geometry, seen.piles, start);
    const again = this.#justTapped !== null && distance(start, this.#justTapped) < WOBBLE_PX;
    const isRepeat = again || (hand !== null && this.#stage.cards.isLeaving(hand.pile));
    this.#stage.skipToEnd();
    if (!again) this.#justTapped = null;
    this.#onChange();
    if (!hand && !again) this.#gestures.pressFelt(placeAt(seen.geometry, start));
    if (!hand || !stillHolds(this.#stage.scene?.piles ?? {}, hand)) return;
    const spot = seen.geometry.spots[hand.pile][hand.at];
    this.#press = {
      pointerId: event.pointerId,
      hand,
      start,
      grab: { x: start.x - spot.x, y: start.y - spot.y },
      strayed: 0,
      dragging: false,
      since: event.timeStamp,
      isRepeat,
    };
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#setHovered(hand), HOLD_MS);
    this.#table.setPointerCapture(event.pointerId);
  }

  /** @param {Hand | null} hand */
  #setHovered(hand) {
    clearTimeout(this.#restTimer);
    if (!hand) this.#hoveredSpot = "";
    if (hand === this.hovered) return;
    this.hovered = hand;
    this.#onChange();
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    const scene = this.#stage.scene;
    const isOnCard = event.target instanceof Element && event.target.matches(".card");
    const hand =
      scene && isOnCard ? handAt(scene.geometry, scene.piles, this.#pointOf(event)) : null;
    const hovered = hand ? `${hand.pile} ${hand.at}` : "";
    if (hovered === this.#hoveredSpot) return;
    this.#setHovered(null);
    this.#hoveredSpot = hovered;
    this.#restTimer = setTimeout(() => this.#setHovered(hand), HOVER_MS);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (!press && event.pointerType !== "touch") this.#hover(event);
    if (press?.pointerId !== event.pointerId) return;
    const point = this.#pointOf(event);
    press.strayed = Math.max(press.strayed, distance(point, press.start));
    if (!press.dragging) {
      if (press.strayed < DRAG_FROM_PX) return;
      press.dragging = true;
      this.#stage.cards.lift(press.hand);
      this.#table.classList.add("dragging");
      this.#onChange();
    }
    if (press.strayed >= WOBBLE_PX) this.#gestures.drag();
    this.#stage.cards.carry(cornerOf(press, point));

    const drops = gripOf(this.grips, press.hand)?.drops ?? {};
    const aimedAt = this.#aim(press, point);
    this.#stage.places.light(
      Object.values(drops).map(([first]) => first.target),
      (aimedAt && drops[publicName(aimedAt)]?.[0].target) ?? null,
    );

    // A card held at the edge of a table that scrolls keeps it moving.
    cancelAnimationFrame(this.#scrollFrame);
    this.#scrollFrame = requestAnimationFrame(() => {
      const pointer = { x: event.clientX, y: event.clientY };
      if (press.strayed >= WOBBLE_PX && this.#stage.room.scrollTowards(pointer)) this.#move(event);
    });
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    const point = this.#pointOf(event);
    const pile = this.#aim(press, point);
    this.cancel();

    if (press.strayed < WOBBLE_PX) {
      const lingered = event.timeStamp - press.since > HOLD_MS;
      const isPickedUp = lingered && this.#gestures.hold(press.hand);
      if (!isPickedUp && !press.isRepeat) this.#tap(press);
    } else if (pile && publicName(pile) !== publicName(press.hand.pile)) {
      this.#gestures.drop(press.hand, pile);
    }
  }

  /** @param {Press} press */
  #tap({ hand, start }) {
    this.#justTapped = start;
    clearTimeout(this.#tapTimer);
    this.#tapTimer = setTimeout(() => {
      this.#justTapped = null;
      this.#onChange();
    }, DOUBLE_TAP_MS);
    this.#gestures.tap(hand);
    this.#onChange();
  }

  /**
   * @param {Press} press
   * @param {Point} point
   */
  #aim(press, point) {
    const geometry = this.#stage.scene?.geometry;
    const { x, y } = this.#table.getBoundingClientRect();
    const window = { x: -x, y: -y, width: innerWidth, height: innerHeight };
    if (!geometry || !contains(window, point)) return null;
    const legal = Object.keys(gripOf(this.grips, press.hand)?.drops ?? {});
    // The waste's top card may be larger than a column's, so it aims with its middle.
    const held = geometry.spots[press.hand.pile][press.hand.at] ?? geometry.card;
    const { width, height } = geometry.card;
    const corner = cornerOf(press, point);
    const card = {
      x: corner.x + (held.width - width) / 2,
      y: corner.y + (held.height - height) / 2,
      width,
      height,
    };
    return pileAimedAt(geometry, card, point, press.hand.pile, legal);
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const { x, y } = this.#table.getBoundingClientRect();
    return { x: event.clientX - x, y: event.clientY - y };
  }
}

/** @type {(press: Press, point: Point) => Point} */
const cornerOf = ({ grab }, { x, y }) => ({ x: x - grab.x, y: y - grab.y });
