/** What a button or a key can ask for, by the name in its `data-action` or `data-offer`. */

import { languageAfter } from "../game/languages.js";
import { canCoach, language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import {
  askForHint,
  askForReview,
  askForWin,
  askToBeTakenBack,
  dismissCoach,
} from "./coach/coach.js";
import { openDialog } from "./dialogs.js";
import { closeTimeline, openTimeline } from "./lookback.js";
import { stepThroughHistory } from "./play/gestures.js";
import { dealAgain, startTutorial } from "./play/opening.js";
import { putCardsDown } from "./play/position.js";
import { changeSettings } from "./settings.js";

const DIALOGS = [
  "menu",
  "pick",
  "settings",
  "statistics",
  "history",
  "manual",
  "keys",
  "layout",
  "share",
  "saves",
  "school",
  "today",
  "phone",
];

/** @type {Record<string, () => unknown>} */
export const COMMANDS = {
  undo: () => stepThroughHistory("undo"),
  redo: () => stepThroughHistory("redo"),
  restart: () => stepThroughHistory("restart"),
  new: dealAgain,
  tutorial: startTutorial,
  language: () => changeSettings({ language: languageAfter(language()) }),
  tracker: () => updateIn("table", { isTrackerOpen: !state.table.isTrackerOpen }),
  timeline: toggleTimeline,
  hint: askForHint,
  rescue: askToBeTakenBack,
  review: askForReview,
  watch: askForWin,
  // The only help for a won game, or a past one that is being viewed, is its review.
  coach: () => (canCoach() ? openDialog("coach") : askForReview()),
  ...Object.fromEntries(DIALOGS.map((name) => [name, () => openDialog(name)])),
};

function toggleTimeline() {
  putCardsDown();
  dismissCoach();
  if (state.timeline.isOpen) closeTimeline();
  else openTimeline();
}
