/** What a button or a key can ask for, by the name in its `data-action` or `data-offer`. */

import { LANGUAGES } from "../game/languages.js";
import { canCoach, language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";
import { consult, dismissCoach, offerGuard } from "./coach/coach.js";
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
  "puzzles",
  "today",
  "phone",
];
const HELP = /** @type {const} */ ([
  "hint",
  "nudge",
  "outlook",
  "show",
  "watch",
  "rescue",
  "review",
]);

/** @type {Record<string, () => unknown>} */
export const COMMANDS = {
  undo: () => stepThroughHistory("undo"),
  redo: () => stepThroughHistory("redo"),
  restart: () => stepThroughHistory("restart"),
  new: dealAgain,
  tutorial: startTutorial,
  language: nextLanguage,
  tracker: () => updateIn("table", { isTrackerOpen: !state.table.isTrackerOpen }),
  timeline: toggleTimeline,
  guard: offerGuard,
  // A won game needs no other help.
  coach: () => (canCoach() ? openDialog("coach") : consult("review")),
  ...Object.fromEntries(DIALOGS.map((name) => [name, () => openDialog(name)])),
  ...Object.fromEntries(HELP.map((name) => [name, () => consult(name)])),
};

export const dismissDeadEnd = () => updateIn("coach", { isDeadEndDismissed: true });

function nextLanguage() {
  changeSettings({ language: LANGUAGES[(LANGUAGES.indexOf(language()) + 1) % LANGUAGES.length] });
}

function toggleTimeline() {
  putCardsDown();
  dismissCoach();
  if (state.panel?.kind === "timeline") closeTimeline();
  else openTimeline();
}
