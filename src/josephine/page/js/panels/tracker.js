/** The tracker: which cards are still unseen, worked out from those in sight. */

import { glyphName } from "../../art/glyphs.js";
import { closePanels } from "../actions/coach/coach.js";
import { COMMANDS } from "../actions/commands.js";
import { changeWatch, find, make, onClick, withAttributes } from "../dom.js";
import { hasRussianIndices, language, shownPiles } from "../state/selectors.js";
import { state } from "../state/state.js";
import { SUITS } from "../table/images.js";
import { cardName, SUIT_SIGNS, text } from "../words/messages.js";

/** @import {Card} from "../game/types.js" */

export function trackerPanel() {
  const panel = find("#tracker");
  const [isToggled, hasChanged] = [changeWatch(), changeWatch()];
  onClick(".close", COMMANDS.tracker, panel);

  return () => {
    const { isTrackerOpen } = state.table;
    panel.hidden = !isTrackerOpen;
    if (isTrackerOpen && hasChanged(shownPiles(), language(), hasRussianIndices())) {
      const cards = Object.values(shownPiles()).flat();
      const count = cards.filter((card) => card === null).length;
      find("h2", panel).textContent = text("tracker.title", { count });
      find("#unseen").replaceChildren(...SUITS.map((suit) => suitRow(suit, cards)));
    }
    // On a small screen it has no room beside another panel.
    if (isToggled(isTrackerOpen) && isTrackerOpen && panel.offsetHeight === 0) closePanels();
  };
}

/**
 * @param {string[]} suit Its cards, from ace to king.
 * @param {Card[]} cards All those on the table.
 */
function suitRow(suit, cards) {
  const copies = cards.length / SUITS.flat().length;
  const cells = suit.map((card) => {
    const count = copies - cards.filter((seen) => seen === card).length;
    const label = `${cardName(card)}: ${count}`;
    const rank = count ? glyphName(card[0], hasRussianIndices()) : "";
    return withAttributes(make("span", "", rank, make("i", "", "•".repeat(count))), {
      role: "img",
      "aria-label": label,
      title: label,
      "data-unseen": card,
      "data-left": String(count),
    });
  });
  const letter = suit[0][1];
  const sign = withAttributes(make("b", "mention", SUIT_SIGNS[letter]), { "aria-hidden": "true" });
  return make("div", `suit-${letter}`, sign, ...cells);
}
