/** The card elements. Given a position, each glides from where it is to where it belongs. */

import { indexSvg } from "../../art/deck.js";
import { make } from "../dom.js";
import { isColumn, isFoundation, publicName, WASTE } from "../game/piles.js";
import { distance } from "./geometry.js";
import { styleKey } from "./images.js";
import { FANNED } from "./layout/tray.js";
import { matchCards } from "./match.js";
import { flipMs, glideMs, motionAllowed } from "./motion.js";

/** @import {Hand, Piles} from "../game/types.js" */
/** @import {Geometry, Point, Spot} from "./geometry.js" */
/** @import {Placed} from "./match.js" */
/** @import {Bitmaps} from "./bitmaps.js" */

/**
 * @typedef {object} SpriteState
 * @property {HTMLElement} element
 * @property {HTMLElement} face
 * @property {Spot} spot
 * @property {number} scale
 * @property {string} index Names the rank and suit that are drawn for when it is a tile.
 * @property {string} image
 * @property {number} resting Its usual z-index.
 * @property {number} raised Its z-index while anything is in flight, or 0 for its usual one.
 * @property {boolean} covered Wholly hidden under other cards.
 *
 * @typedef {Placed & SpriteState} Sprite
 */

// Above any card at rest, since no pile is this deep.
const LOWEST_FLIGHT = 200;
// The top card, the fan, and the tile next to the fan.
const GLIDING_IN_WASTE = 1 + FANNED + 1;

export class CardLayer {
  /** @type {Sprite[]} */
  #sprites = [];
  /** @type {Sprite[]} */
  #held = [];
  /** @type {Map<string, number>} */
  #departures = new Map();
  #nextHeight = LOWEST_FLIGHT;
  #root;
  #bitmaps;

  /**
   * @param {HTMLElement} root
   * @param {Bitmaps} bitmaps
   */
  constructor(root, bitmaps) {
    this.#root = root;
    this.#bitmaps = bitmaps;
  }

  /**
   * @param {Piles} piles
   * @param {Geometry} geometry
   * @param {boolean} animate
   */
  render(piles, geometry, animate) {
    this.#root.classList.toggle("still", !animate);
    const wanted = Object.entries(piles).flatMap(([pile, cards]) =>
      cards.map((card, at) => ({ card, pile, at })),
    );
    const { partners, spare } = matchCards(this.#sprites, wanted);
    for (const sprite of spare) sprite.element.remove();

    let heightBelow = 0;
    this.#sprites = wanted.map((placed) => {
      const sprite = partners.get(placed) ?? this.#create();
      const travels = animate && sprite.pile !== placed.pile;
      if (travels) this.#departures.set(sprite.pile, performance.now());
      if (placed.at === 0) heightBelow = 0;
      if (travels || heightBelow > sprite.raised) sprite.raised = this.#nextHeight++;
      heightBelow = sprite.raised;
      this.#paint(sprite, placed, animate);
      sprite.resting = (geometry.layers[placed.pile] ?? 0) + placed.at + 1;
      // Each draw moves the whole waste along, and a slow phone cannot glide that many tiles.
      const isOldTile = placed.pile === WASTE && placed.at < piles[WASTE].length - GLIDING_IN_WASTE;
      sprite.element.classList.toggle("jumps", isOldTile && !travels);
      this.#position(sprite, geometry);
      return sprite;
    });

    if (animate) return;
    // Force a layout now. Otherwise the cards would glide as soon as the class is removed.
    this.#root.getBoundingClientRect();
    this.#root.classList.remove("still");
  }

  /** Shows the same cards from newly printed bitmaps. */
  repaint() {
    for (const sprite of this.#sprites) this.#paint(sprite, sprite, false);
  }

  /** @returns {Promise<unknown> | null} Resolves when the present flights end; null if none. */
  flights() {
    const animations = this.#root.getAnimations({ subtree: true });
    return animations.length > 0 ? Promise.allSettled(animations.map((a) => a.finished)) : null;
  }

  /** Restacks the piles in order and stops drawing hidden cards. Call it once all have landed. */
  settle() {
    this.#nextHeight = LOWEST_FLIGHT;
    for (const sprite of this.#sprites) {
      sprite.raised = 0;
      sprite.element.style.zIndex = String(sprite.resting);
      sprite.element.classList.toggle("covered", sprite.covered);
    }
  }

  /**
   * Tells whether a card is still on its way out of the pile.
   * @param {string} pile
   */
  isLeaving(pile) {
    const since = performance.now() - (this.#departures.get(pile) ?? Number.NEGATIVE_INFINITY);
    return motionAllowed() && since < glideMs() * 0.8;
  }

  /** @param {Hand | null} hand The cards that wait to be told where to go. */
  choose(hand) {
    for (const { element, pile, at } of this.#sprites) {
      element.classList.toggle("chosen", pile === hand?.pile && at >= hand.at);
    }
  }

  /** @param {{pile: string, at: number} | null} first The first of the cards that a hint moves. */
  markHinted(first) {
    for (const { element, pile, at } of this.#sprites) {
      element.toggleAttribute("data-hinted", pile === first?.pile && at === first.at);
      element.classList.toggle("on-hinted", pile === first?.pile && at > first.at);
    }
  }

  /** @param {string | null} sought Its copies on the foundations are not marked. */
  markSought(sought) {
    for (const { element, card, pile } of this.#sprites) {
      const isSought = card !== null && card === sought && !isFoundation(pile);
      element.toggleAttribute("data-sought", isSought);
    }
  }

  /** @param {(placed: Placed) => string | null} relationOf */
  markRelated(relationOf) {
    for (const sprite of this.#sprites) {
      const kin = relationOf(sprite);
      if (kin) sprite.face.dataset.kin = kin;
      else delete sprite.face.dataset.kin;
    }
  }

  /** @param {Hand} hand */
  lift({ pile, at }) {
    this.#held = this.#sprites.filter(
      (sprite) => sprite.pile === pile && (isColumn(pile) ? sprite.at >= at : sprite.at === at),
    );
    for (const sprite of this.#held) {
      sprite.element.classList.add("held");
      sprite.element.style.setProperty("--in-hand", String(sprite.at - at));
    }
    const beneath = this.#sprites.find((sprite) => sprite.pile === pile && sprite.at === at - 1);
    beneath?.element.classList.add("exposed");
  }

  /** @param {Point} point Where the first held card is to be. */
  carry(point) {
    for (const { element, spot, scale } of this.#held) {
      const y = point.y + spot.y - this.#held[0].spot.y;
      element.style.transform = transformTo({ x: point.x, y }, scale);
    }
  }

  release() {
    for (const sprite of this.#held) {
      sprite.raised = this.#nextHeight++;
      sprite.element.classList.remove("held");
      sprite.element.style.zIndex = String(sprite.raised);
      sprite.element.style.transform = transformTo(sprite.spot, sprite.scale);
    }
    this.#held = [];
    this.#root.querySelector(".exposed")?.classList.remove("exposed");
  }

  /** @returns {Sprite} */
  #create() {
    const face = make("div", "face");
    const element = make("div", "card", face);
    this.#root.append(element);
    const spot = { x: Number.NaN, y: Number.NaN, width: 0, height: 0 };
    return {
      element,
      face,
      spot,
      scale: 1,
      index: "",
      card: null,
      pile: "",
      at: -1,
      image: "",
      resting: 0,
      raised: 0,
      covered: false,
    };
  }

  /**
   * @param {Sprite} sprite
   * @param {Placed} placed
   * @param {boolean} animate
   */
  #paint(sprite, placed, animate) {
    const image = this.#bitmaps.image(placed.card);
    if (image !== sprite.image) {
      sprite.face.style.backgroundImage = image;
      if (animate && sprite.image && sprite.card !== placed.card) flip(sprite, image);
      sprite.image = image;
    }
    if (sprite.card === placed.card && sprite.pile === placed.pile && sprite.at === placed.at)
      return;
    Object.assign(sprite, placed);
    const { dataset } = sprite.element;
    if (placed.card) {
      Object.assign(dataset, { card: placed.card, in: publicName(placed.pile), at: placed.at });
    } else {
      for (const key of ["card", "in", "at"]) delete dataset[key];
    }
  }

  /**
   * @param {Sprite} sprite
   * @param {Geometry} geometry
   */
  #position(sprite, geometry) {
    const { element, pile, at } = sprite;
    const { style, classList } = element;
    const spots = geometry.spots[pile];
    const spot = spots[at];
    // A whole card is scaled, so that it shrinks smoothly on its way from the tray to a column.
    const scale = spot.isTile ? 1 : spot.width / geometry.card.width;
    const hasMoved = !samePoint(sprite.spot, spot) || scale !== sprite.scale;
    if (hasMoved && !this.#held.includes(sprite)) style.transform = transformTo(spot, scale);
    Object.assign(sprite, { spot, scale });
    style.width = spot.isTile ? `${spot.width}px` : "";
    style.height = spot.isTile ? `${spot.height}px` : "";
    classList.toggle("tile", spot.isTile === true);
    if (spot.isTile) this.#drawIndex(sprite, geometry.sideways);
    style.zIndex = String(sprite.raised || sprite.resting);
    sprite.covered = at + 1 < spots.length && samePoint(spots[at], spots[at + 1]);
    if (!sprite.covered) classList.remove("covered");
    classList.toggle("waiting", sprite.pile === WASTE && at + 1 < spots.length);
    // Shadows would add up to black in a squared pile, so only its lowest card casts one.
    classList.toggle("grounded", at === 0);
    classList.toggle("flat", at > 0 && distance(spots[at], spots[at - 1]) < 2);
  }

  /**
   * Draws the rank and suit that a card shows while it is a tile.
   * @param {Sprite} sprite
   * @param {boolean} isWide
   */
  #drawIndex(sprite, isWide) {
    const { style } = this.#bitmaps;
    const index = `${sprite.card} ${isWide} ${styleKey(style)}`;
    if (!sprite.card || index === sprite.index) return;
    sprite.index = index;
    sprite.face.innerHTML = indexSvg(sprite.card, style, isWide);
  }
}

/**
 * @param {Sprite} sprite
 * @param {string} image
 */
function flip(sprite, image) {
  for (const animation of sprite.face.getAnimations()) animation.cancel();
  sprite.face.animate(
    [
      { backgroundImage: sprite.image, transform: "scaleX(1)", easing: "ease-in" },
      { backgroundImage: sprite.image, transform: "scaleX(0)", offset: 0.4 },
      { backgroundImage: image, transform: "scaleX(0)", offset: 0.4, easing: "ease-out" },
      { backgroundImage: image, transform: "scaleX(1)" },
    ],
    flipMs(),
  );
}

/** @type {(point: Point, scale: number) => string} */
const transformTo = ({ x, y }, scale) => `translate(${x}px, ${y}px) scale(${scale})`;

/** @type {(a: Point, b: Point) => boolean} */
const samePoint = (a, b) => distance(a, b) === 0;
