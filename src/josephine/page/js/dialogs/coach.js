/** The sheet of all help. Its buttons name their commands in index.html. */

import { setCheckingEveryMove } from "../actions/coach/coach.js";
import { setGuarded } from "../actions/coach/guard.js";
import { changeSettings } from "../actions/settings.js";
import { changeWatch, find } from "../dom.js";
import { canHint } from "../state/selectors.js";
import { state } from "../state/state.js";

/** @type {["live_outlook" | "guarded" | "warn_before_draw", (isOn: boolean) => unknown][]} */
const SWITCHES = [
  ["warn_before_draw", (isOn) => changeSettings({ warn_before_draw: isOn })],
  ["guarded", setGuarded],
  ["live_outlook", setCheckingEveryMove],
];

/** @returns {import("../widgets/dialog.js").Dialog} */
export function coachDialog() {
  /** @type {HTMLDialogElement} */
  const element = find("#coach");
  const switches = SWITCHES.map(([name, set]) => {
    /** @type {HTMLInputElement} */
    const box = find(`[name="${name}"]`, element);
    box.addEventListener("change", () => set(box.checked));
    return { name, box, hasChanged: changeWatch() };
  });
  return {
    element,
    draw() {
      find("#fair-help").hidden = !canHint();
      // Only on a change, or a redraw between a click and its "change" would undo the click.
      for (const { name, box, hasChanged } of switches) {
        if (hasChanged(state.settings[name])) box.checked = state.settings[name];
      }
    },
    onOpened() {
      const wanted = switches.find(({ name }) => name === state.dialog?.topic)?.box;
      if (!wanted) return;
      wanted.focus();
      wanted.parentElement?.scrollIntoView({ block: "center" });
    },
  };
}
