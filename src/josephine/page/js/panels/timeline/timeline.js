/** The one panel for looking back: the game's moves to scrub through, and its review. */

import {
  closeTimeline,
  runOrPauseTimeline,
  scrubTo,
  toggleBookmark,
} from "../../actions/lookback.js";
import { stepBack } from "../../actions/review/study.js";
import { changeWatch, find, onClick, setText } from "../../dom.js";
import {
  currentMoment,
  hasRussianIndices,
  language,
  questionProgress,
  wantedStep,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { text } from "../../words/messages.js";
import { currentChoices, currentWords } from "./content.js";
import { trackView } from "./track.js";

const CHOICE_BUTTONS = ["#timeline-main", "#timeline-other"];

export function timelinePanel() {
  const [panel, words] = [find("#timeline"), find("#timeline-words")];
  const drawTrack = trackView();
  const [isReworded, viewIsAnother] = [changeWatch(), changeWatch()];
  onClick("#timeline-back", () => scrubTo(wantedStep() - 1));
  onClick("#timeline-forward", () => scrubTo(wantedStep() + 1));
  onClick("#timeline-run", runOrPauseTimeline);
  onClick("#timeline-mark", toggleBookmark);
  onClick("#timeline-leave", stepBack);
  onClick(".close", closeTimeline, panel);
  for (const [index, selector] of CHOICE_BUTTONS.entries()) {
    onClick(selector, () => currentChoices()[index]?.act());
  }

  return () => {
    const { game, timeline, review } = state;
    const { study, isOn } = review;
    const needsFocus = viewIsAnother(timeline.isOpen, study !== null);
    panel.hidden = !timeline.isOpen;
    if (!timeline.isOpen || !game) return;
    const [step, moment] = [wantedStep(), currentMoment()];
    panel.dataset.view = study ? "study" : moment ? "moment" : isOn ? "curve" : "moves";
    drawTrack(game.steps);
    find("#timeline-mark").setAttribute("aria-pressed", String(timeline.bookmarks.includes(step)));
    find("#timeline-run").setAttribute("aria-pressed", String(timeline.isRunning));
    drawChoices();
    words.setAttribute("aria-busy", String(study?.isJudging === true));
    const isPreparing = questionProgress()?.isPreparing;
    if (isReworded(game, review, step, moment, isPreparing, language(), hasRussianIndices())) {
      // A screen reader hears the step from the slider, and need not hear it twice.
      words.setAttribute("aria-live", moment ? "polite" : "off");
      words.replaceChildren(...currentWords(game));
      words.scrollTop = 0;
    }
    if (needsFocus) find(study ? "button.primary" : "input", panel).focus();
  };
}

/** Relabels the same two buttons, so that the focus stays on them from one step to the next. */
function drawChoices() {
  const choices = currentChoices();
  for (const [index, selector] of CHOICE_BUTTONS.entries()) {
    const choice = choices[index];
    find(selector).hidden = !choice;
    find(selector).toggleAttribute("data-repeats", choice?.repeats === true);
    if (choice) setText(find(selector), text(choice.label));
  }
}
