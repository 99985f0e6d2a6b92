/** The dialog that shows the whole waste. */

import { changeWatch, find, make } from "../dom.js";
import { WASTE } from "../game/piles.js";
import { drawnDeck, language, shownPiles } from "../state/selectors.js";
import { cardDrawing, cssUrl, styleKey } from "../table/images.js";
import { cardName, text } from "../words/messages.js";

/** @returns {import("../widgets/dialog.js").Dialog} */
export function wasteDialog() {
  const hasChanged = changeWatch();
  return {
    element: find("#waste-viewer"),
    draw() {
      const cards = (shownPiles()[WASTE] ?? []).filter((card) => card !== null).reverse();
      if (!hasChanged(cards.join(), language(), styleKey(drawnDeck()))) return;
      find("#waste-summary").textContent = text("waste.summary", { count: cards.length });
      find("#waste-cards").replaceChildren(...cards.map(cardItem));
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
