/** The dialogs that show the whole waste, and the stock once a redeal has made it known. */

import { changeWatch, find, make } from "../dom.js";
import { WASTE } from "../game/piles.js";
import { drawnDeck, language, seenStock, shownPiles } from "../state/selectors.js";
import { cardDrawing, cssUrl, styleKey } from "../table/images.js";
import { cardName, text } from "../words/messages.js";

/** Each pile's cards, from its top one. */
const CARDS = {
  waste: () => (shownPiles()[WASTE] ?? []).filter((card) => card !== null).reverse(),
  stock: seenStock,
};

/**
 * @param {keyof typeof CARDS} pile
 * @returns {import("../widgets/dialog.js").Dialog}
 */
export function pileViewer(pile) {
  const hasChanged = changeWatch();
  return {
    element: find(`#${pile}-viewer`),
    draw() {
      const cards = CARDS[pile]();
      if (!hasChanged(cards.join(), language(), styleKey(drawnDeck()))) return;
      find(`#${pile}-summary`).textContent = text(`${pile}.summary`, { count: cards.length });
      find(`#${pile}-cards`).replaceChildren(...cards.map(cardItem));
    },
  };
}

/** @param {string} card */
function cardItem(card) {
  const item = make("li", "");
  item.style.backgroundImage = cssUrl(cardDrawing(card, drawnDeck()));
  item.setAttribute("aria-label", cardName(card));
  return item;
}
