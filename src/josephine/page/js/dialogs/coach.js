/** The sheet of all help. Its buttons name their commands in index.html. */

import { setWarning } from "../actions/coach/warning.js";
import { changeWatch, find } from "../dom.js";
import { wouldCostRecord } from "../state/selectors.js";
import { state } from "../state/state.js";

/** @returns {import("../widgets/dialog.js").Dialog} */
export function coachDialog() {
  /** @type {HTMLDialogElement} */
  const element = find("#coach");
  /** @type {HTMLInputElement} */
  const box = find('[name="guarded"]', element);
  const hasChanged = changeWatch();
  box.addEventListener("change", () => setWarning(box.checked));
  return {
    element,
    draw() {
      find("#coach-note").hidden = !wouldCostRecord();
      // Only on a change, or a redraw between a click and its "change" would undo the click.
      if (hasChanged(state.settings.guarded)) box.checked = state.settings.guarded;
    },
  };
}
