/** Which cards are still unseen, worked out from those in sight. */

import { glyphName } from "../../art/glyphs.js";
import { changeWatch, find, make, withAttributes } from "../dom.js";
import { SUITS } from "../table/faces.js";
import { cardName, SUIT_SIGNS, text } from "../ui/messages.js";

/** @import {Stage} from "../table/stage.js" */

export class Tracker {
  #panel = find("#tracker");
  #hasChanged = changeWatch();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    find(".close", this.#panel).addEventListener("click", () => this.toggle());
  }

  /** Open, but with no room beside another panel. */
  get isCrowdedOut() {
    return !this.#panel.hidden && this.#panel.offsetHeight === 0;
  }

  toggle() {
    this.#panel.hidden = !this.#panel.hidden;
    this.update();
  }

  update() {
    const { scene, style } = this.#stage;
    if (this.#panel.hidden || !this.#hasChanged(scene, document.documentElement.lang)) return;
    const cards = Object.values(scene?.piles ?? {}).flat();
    const copies = cards.length / SUITS.flat().length;

    /** @param {string} card */
    const cell = (card) => {
      const count = copies - cards.filter((seen) => seen === card).length;
      const label = `${cardName(card)}: ${count}`;
      const element = make(
        "span",
        "",
        count ? glyphName(card[0], style.russian) : "",
        make("i", "", "•".repeat(count)),
      );
      return withAttributes(element, {
        role: "img",
        "aria-label": label,
        title: label,
        "data-unseen": card,
        "data-left": String(count),
      });
    };
    const rows = SUITS.map((suit) => {
      const sign = withAttributes(make("b", "mention", SUIT_SIGNS[suit[0][1]]), {
        "aria-hidden": "true",
      });
      return make("div", `suit-${suit[0][1]}`, sign, ...suit.map(cell));
    });
    const count = cards.filter((card) => card === null).length;
    find("h2", this.#panel).textContent = text("tracker.title", { count });
    find("#unseen").replaceChildren(...rows);
  }
}
