/** Looking through the whole waste. */

import { find, make } from "../dom.js";
import { WASTE } from "../game/piles.js";
import { cardDrawing, cssUrl } from "../table/faces.js";
import { dismissibleDialog } from "./dialog.js";
import { cardName, text } from "./messages.js";

/** @import {Stage} from "../table/stage.js" */

/** @param {Stage} stage */
export function offerWasteViewer(stage) {
  const dialog = dismissibleDialog("#waste-viewer");
  find("#browse").addEventListener("click", () => {
    stage.hurry();
    const cards = (stage.scene?.piles[WASTE] ?? []).filter((card) => card !== null).reverse();
    find("#waste-summary").textContent = text("waste.summary", { count: cards.length });
    find("#waste-cards").replaceChildren(
      ...cards.map((card) => {
        const item = make("li", "");
        item.style.backgroundImage = cssUrl(cardDrawing(card, stage.style));
        item.setAttribute("aria-label", cardName(card));
        return item;
      }),
    );
    dialog.showModal();
  });
}
