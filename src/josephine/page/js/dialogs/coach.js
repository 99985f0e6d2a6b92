/** The coach's menu. Its buttons name their commands in index.html. */

import { setCheckingEveryMove } from "../actions/coach/coach.js";
import { changeWatch, find } from "../dom.js";
import { state } from "../state/state.js";

/** @returns {import("../widgets/dialog.js").Dialog} */
export function coachDialog() {
  /** @type {HTMLInputElement} */
  const everyMove = find("#coach input");
  const hasChanged = changeWatch();
  everyMove.addEventListener("change", () => setCheckingEveryMove(everyMove.checked));
  return {
    element: find("#coach"),
    draw() {
      // Only on a change, or a redraw between a click and its "change" would undo the click.
      if (hasChanged(state.settings.live_outlook)) everyMove.checked = state.settings.live_outlook;
    },
  };
}
