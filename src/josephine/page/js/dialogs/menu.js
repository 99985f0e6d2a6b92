/** The menu. Its entries are in index.html. */

import { admitsPhones } from "../connection/host.js";
import { find } from "../dom.js";
import { canCoach, canRedo, canUndo } from "../state/selectors.js";

const USABLE = { restart: canUndo, redo: canRedo, coach: canCoach };

/** @returns {import("../widgets/dialog.js").Dialog} */
export function menuDialog() {
  /** @type {HTMLDialogElement} */
  const element = find("#menu");
  find('[data-offer="phone"]', element).hidden = !admitsPhones();
  return {
    element,
    draw() {
      for (const [name, isUsable] of Object.entries(USABLE)) {
        find(`[data-offer="${name}"]`, element).toggleAttribute("disabled", !isUsable());
      }
    },
  };
}
