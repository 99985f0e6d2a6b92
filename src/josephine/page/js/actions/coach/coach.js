/** Asking for a hint or for the coach's help, and putting it away. One is shown at a time. */

import { call } from "../../connection/api.js";
import { canCoach, canHint } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update } from "../../state/store.js";
import { closeTimeline, stopLookingBack } from "../lookback.js";
import { putCardsDown } from "../play/position.js";
import { changeSettings } from "../settings.js";
import { closePlayback, pausePlayback } from "./playback.js";
import { ask } from "./questions.js";

/** @param {"hint" | "outlook" | "show" | "watch" | "rescue" | "review"} name */
export function consult(name) {
  if (!state.isOnline || !(name === "hint" ? canHint() : canCoach())) return;
  closePanels();
  ask(name);
}

export function findSolution() {
  dismissCoach();
  ask("solution");
}

/** Has the solver loaded, so that the first question need not wait for it. */
export const wakeSolver = () => call("wake", {});

export const withdrawAdvice = () => update({ advice: null });

export function closeReview() {
  if (state.panel?.kind !== "review") return;
  update({ panel: null });
  stopLookingBack();
}

/** The player plays on. A pending question stands. */
export function interruptCoach() {
  pausePlayback();
  closeReview();
}

/** Withdraws the question, and puts away all that the coach shows. */
export function dismissCoach() {
  update({ question: null, advice: null, outlook: null, solution: null });
  closePlayback();
  closeReview();
}

/** Clears the table of all but the game and the tracker. */
export function closePanels() {
  putCardsDown();
  closeTimeline();
  dismissCoach();
}

/** @param {boolean} isOn */
export function setCheckingEveryMove(isOn) {
  if (state.question?.name === "outlook") update({ question: null });
  update({ outlook: null, checkedGame: state.game?.id ?? null });
  changeSettings({ live_outlook: isOn });
}
