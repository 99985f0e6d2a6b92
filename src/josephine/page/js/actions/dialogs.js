/** Opening and closing dialogs. One is open at a time. */

import { showsOtherStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { update, updateIn } from "../state/store.js";
import { closePanels } from "./coach/coach.js";
import { pausePlayback } from "./coach/playback.js";
import { withdrawQuestion } from "./coach/questions.js";
import { pauseTimeline, stopLookingBack } from "./lookback.js";

const WORK_OFFLINE = ["menu", "waste", "stock"];

/**
 * @param {string} name One of those in `views/dialogs.js`.
 * @param {string} [topic] What it is to open at.
 */
export function openDialog(name, topic) {
  if (!state.game || !(state.device.isOnline || WORK_OFFLINE.includes(name))) return;
  pausePlayback();
  if (!WORK_OFFLINE.includes(name)) pauseTimeline();
  // What is shared is the game's own position, so that is what the table should show.
  if (name === "share" && state.play.isViewing) stopLookingBack();
  else if (name === "share" && showsOtherStep()) closePanels();
  if (state.saves.backup?.kind !== "working") updateIn("saves", { backup: null });
  update({ dialog: { name, topic } });
  updateIn("coach", { solution: null });
}

export function closeDialog() {
  if (state.coach.question?.name === "solution") withdrawQuestion();
  update({ dialog: null });
}
