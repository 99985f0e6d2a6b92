/** Opening and closing dialogs. One is open at a time. */

import { showsOtherStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { update } from "../state/store.js";
import { closePanels } from "./coach/coach.js";
import { pausePlayback } from "./coach/playback.js";
import { withdrawQuestion } from "./coach/questions.js";
import { pauseTimeline, stopLookingBack } from "./lookback.js";

const WORK_OFFLINE = ["menu", "waste"];

/** @param {string} name One of those in `views/dialogs.js`. */
export function openDialog(name) {
  if (!state.game || !(state.isOnline || WORK_OFFLINE.includes(name))) return;
  pausePlayback();
  if (!WORK_OFFLINE.includes(name)) pauseTimeline();
  // What is shared is the game's own position, so that is what the table should show.
  if (name === "share" && state.isViewing) stopLookingBack();
  else if (name === "share" && showsOtherStep()) closePanels();
  if (state.backup?.kind !== "working") update({ backup: null });
  update({ dialog: { name }, solution: null });
}

export function closeDialog() {
  if (state.question?.name === "solution") withdrawQuestion();
  update({ dialog: null });
}
