/** The markings on the felt: each pile's place, the waste's thread, and the lights on targets. */

import { find, make, setBox, setText } from "../dom.js";
import { isColumn, isFoundation, publicName, STOCK, WASTE } from "../game/piles.js";
import { text } from "../words/messages.js";
import { topOf } from "./geometry.js";
import { cssUrl, suitDrawing, wreathDrawing } from "./images.js";
import { numberHeight } from "./layout/columns.js";
import { clamp } from "./layout/needs.js";
import { FINGER } from "./layout/tray.js";

/** @import {Piles} from "../game/types.js" */
/** @import {Geometry} from "./geometry.js" */

export class Places {
  /** @type {Map<string, HTMLElement>} */
  #places = new Map();
  /** @type {Map<string, HTMLElement>} */
  #lights = new Map();
  #table;

  /** @param {HTMLElement} table */
  constructor(table) {
    this.#table = table;
    table.style.setProperty("--wreath", cssUrl(wreathDrawing()));
  }

  /**
   * @param {Piles} piles
   * @param {Geometry} geometry
   */
  render(piles, geometry) {
    const names = Object.keys(piles);
    if (names.join() !== [...this.#places.keys()].join()) this.#build(names);
    for (const [pile, place] of this.#places) {
      setBox(place, geometry.homes[pile]);
      place.classList.toggle("overlapping", geometry.layers[pile] > 0);
      place.dataset.count = String(piles[pile].length);
    }
    for (const [pile, light] of this.#lights) {
      setBox(light, topOf(geometry, pile));
    }

    this.#table.classList.toggle("sideways", geometry.sideways);
    this.#table.style.setProperty("--card-width", `${geometry.card.width}px`);
    this.#table.style.setProperty("--card-height", `${geometry.card.height}px`);
    this.#table.style.setProperty("--number-height", `${numberHeight(geometry.card)}px`);
    const { width, height } = geometry.homes[WASTE];
    this.#table.style.setProperty("--stock-card", `${(geometry.sideways ? height : width) + 4}px`);
    setBox(find("#tray"), geometry.mat);
    setBox(find("#field"), geometry.field);
    const points = geometry.thread.map(({ x, y }) => `${x},${y}`);
    find("#thread polyline").setAttribute("points", points.join(" "));
    drawOverflow(geometry);
    drawPeek(geometry);
  }

  /**
   * @param {string[]} targets Piles that would take the cards in hand.
   * @param {string | null} aimedAt The one that they would land on now.
   */
  light(targets, aimedAt) {
    for (const [pile, light] of this.#lights) {
      light.classList.toggle("lit", targets.includes(pile));
      light.classList.toggle("aimed", pile === aimedAt);
    }
  }

  /** @param {boolean} isHinted */
  markStock(isHinted) {
    this.#places.get(STOCK)?.toggleAttribute("data-hinted", isHinted);
  }

  /** @param {"redeal" | "seen" | null} state */
  describeStock(state) {
    this.#table.dataset.stock = state ?? "";
    this.#table.style.setProperty("--redeal", JSON.stringify(text("pile.redeal")));
    find("#peek").hidden = state !== "seen";
  }

  /** @param {string[]} names */
  #build(names) {
    this.#places = new Map(names.map((pile) => [pile, placeFor(pile)]));
    this.#lights = new Map(names.map((pile) => [pile, make("div", "light")]));
    find("#places").replaceChildren(...this.#places.values());
    find("#lights").replaceChildren(...this.#lights.values());
  }
}

/** @param {string} pile */
function placeFor(pile) {
  const place = make("div", "place");
  place.dataset.pile = publicName(pile);
  place.classList.toggle("numbered", isColumn(pile));
  if (isFoundation(pile)) place.style.setProperty("--emblem", cssUrl(suitDrawing(pile[1])));
  return place;
}

/**
 * Puts the button that shows the stock in an upper corner of its place, away from its cards.
 * @param {Geometry} geometry
 */
function drawPeek({ homes, spots }) {
  const plate = homes[STOCK];
  const [card = plate] = spots[STOCK];
  const isOnLeft = card.x + card.width / 2 > plate.x + plate.width / 2 + 1;
  const x = isOnLeft ? plate.x : plate.x + plate.width - FINGER;
  setBox(find("#peek"), { x, y: plate.y, width: FINGER, height: FINGER });
}

/**
 * Shows the button that stands for the waste's oldest cards, when they do not fit.
 * @param {Geometry} geometry
 */
function drawOverflow({ overflow, size }) {
  const button = find("#browse");
  button.hidden = !overflow;
  if (!overflow) return;
  // A clear border brings it up to a finger's size, without leaving the table.
  const [width, height] = [Math.max(overflow.width, FINGER), Math.max(overflow.height, FINGER)];
  const x = clamp(overflow.x - (width - overflow.width) / 2, 0, size.width - width);
  const y = overflow.y - (height - overflow.height) / 2;
  const [left, top] = [overflow.x - x, overflow.y - y];
  setBox(button, { x, y, width, height });
  button.style.borderWidth = `${top}px ${width - overflow.width - left}px ${top}px ${left}px`;
  setText(find("b", button), `+${overflow.count}`);
}
