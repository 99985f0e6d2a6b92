/** The markings on the felt: each pile's place, the tray, the counts, and the lights on targets. */

import { find, make, setBox, setText } from "../dom.js";
import { isFoundation, publicName, STOCK, WASTE } from "../game/piles.js";
import { topOf } from "./geometry.js";
import { cssUrl, suitDrawing, wreathDrawing } from "./images.js";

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
      setBox(place, { ...geometry.homes[pile], ...geometry.card });
      place.classList.toggle("overlapping", geometry.layers[pile] > 0);
      place.dataset.count = String(piles[pile].length);
    }
    for (const [pile, light] of this.#lights) {
      setBox(light, { ...topOf(geometry, pile), ...geometry.card });
    }

    this.#table.classList.toggle("sideways", geometry.sideways);
    this.#table.style.setProperty("--card-width", `${geometry.card.width}px`);
    this.#table.style.setProperty("--card-height", `${geometry.card.height}px`);
    setBox(find("#tray"), geometry.tray);
    for (const id of ["#field", "#buried"]) setBox(find(id), geometry.field);
    setBox(find("#rules"), geometry.sideways ? geometry.field : geometry.rows);
    setBox(find("#tray-tools"), geometry.tools);
    setBox(find("#stock-count"), { ...topOf(geometry, STOCK), ...geometry.card });
    setText(find("#stock-count b"), String(piles[STOCK].length));
    setText(find("#waste-count"), String(piles[WASTE].length));
    find("#browse").toggleAttribute("disabled", piles[WASTE].length === 0);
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
  if (isFoundation(pile)) place.style.setProperty("--emblem", cssUrl(suitDrawing(pile[1])));
  return place;
}
