/** Asking for help, and putting it away. One kind of help is shown at a time. */

import { call } from "../../connection/api.js";
import { canCoach, canReview } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { closeTimeline, openTimeline, playFromHere } from "../lookback.js";
import { putCardsDown } from "../play/position.js";
import { beginReview } from "../review/review.js";
import { showLine } from "../review/study.js";
import { withdrawAdvice } from "./advice.js";
import { closePlayback, runPlayback } from "./playback.js";
import { ask } from "./questions.js";

/** Asks for a hint on the position that is on the table, even a past one. */
export function askForHint() {
  if (!state.device.isOnline || !canCoach()) return;
  if (state.review.study) return showLine(0);
  putCardsDown();
  dismissCoach();
  ask("hint");
}

export function askToBeTakenBack() {
  if (!state.device.isOnline || !canCoach()) return;
  closePanels();
  ask("rescue");
}

/** Has the coach play out a win from the position that is on the table. */
export function askForWin() {
  if (!state.device.isOnline || !canCoach()) return;
  if (state.timeline.isOpen) playFromHere();
  closePanels();
  runPlayback();
}

export function askForReview() {
  if (!state.device.isOnline || !canReview()) return;
  putCardsDown();
  dismissCoach();
  openTimeline();
  beginReview();
}

export function findSolution() {
  dismissCoach();
  ask("solution");
}

/** Starts loading the solver, so that the first question need not wait for it. */
export const wakeSolver = () => call("wake", {});

/** @param {string} idea */
export const readAbout = (idea) => update({ dialog: { name: "manual", topic: idea } });

/** Withdraws the question, and puts away the advice and the win that is being played out. */
export function dismissCoach() {
  updateIn("coach", { question: null, solution: null });
  withdrawAdvice();
  closePlayback();
}

/** Closes the timeline and all help, and puts down any held cards. The tracker stays open. */
export function closePanels() {
  putCardsDown();
  closeTimeline();
  dismissCoach();
}
