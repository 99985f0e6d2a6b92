/** The timeline: the game's history to look through, with bookmarks. */

import {
  closeTimeline,
  playFromHere,
  runOrPauseTimeline,
  scrubTo,
  toggleBookmark,
} from "../actions/lookback.js";
import { changeWatch, find, make, onClick, setText, withAttributes } from "../dom.js";
import { language, wantedStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button } from "../widgets/controls.js";
import { text } from "../words/messages.js";

export function timelinePanel() {
  const panel = find("#timeline");
  /** @type {HTMLInputElement} */
  const slider = find("input", panel);
  const [isToggled, marksHaveChanged] = [changeWatch(), changeWatch()];
  slider.addEventListener("input", () => scrubTo(slider.valueAsNumber));
  onClick("#timeline-back", () => scrubTo(wantedStep() - 1));
  onClick("#timeline-forward", () => scrubTo(wantedStep() + 1));
  onClick("#timeline-run", runOrPauseTimeline);
  onClick("#timeline-mark", toggleBookmark);
  onClick(".primary", playFromHere, panel);
  onClick(".close", closeTimeline, panel);

  return () => {
    const { game, bookmarks } = state;
    const timeline = state.panel?.kind === "timeline" ? state.panel : null;
    panel.hidden = !timeline;
    if (isToggled(timeline !== null) && timeline) slider.focus();
    if (!timeline || !game) return;
    const step = wantedStep();
    const place = text("timeline.place", { number: step, total: game.steps });
    setText(find("#timeline-place"), place);
    withAttributes(slider, { max: String(game.steps), "aria-valuetext": place });
    slider.valueAsNumber = step;
    find("#timeline-mark").setAttribute("aria-pressed", String(bookmarks.includes(step)));
    find("#timeline-run").setAttribute("aria-pressed", String(timeline.isRunning));
    if (marksHaveChanged(bookmarks.join(), game.steps, language())) {
      drawBookmarks(bookmarks, game.steps);
    }
  };
}

/**
 * @param {number[]} bookmarks
 * @param {number} last
 */
function drawBookmarks(bookmarks, last) {
  const ticks = bookmarks.map((step) => {
    const tick = make("i", "");
    tick.style.left = `${(100 * step) / (last || 1)}%`;
    return tick;
  });
  const chips = bookmarks.map((number) => {
    const chip = button("button", String(number), () => scrubTo(number));
    return withAttributes(chip, { "aria-label": text("timeline.bookmark", { number }) });
  });
  find("#timeline-ticks").replaceChildren(...ticks);
  find("#timeline-marks").replaceChildren(...chips);
}
