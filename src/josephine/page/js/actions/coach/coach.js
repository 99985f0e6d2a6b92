/** Asking for a hint or for the coach's help, and putting it away. One is shown at a time. */

import { call } from "../../connection/api.js";
import { canCoach, canHint, canReview, showsOtherStep } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { closeTimeline, playFromHere } from "../lookback.js";
import { putCardsDown } from "../play/position.js";
import { changeSettings } from "../settings.js";
import { withdrawAdvice } from "./advice.js";
import { closePlayback, pausePlayback } from "./playback.js";
import { ask } from "./questions.js";
import { closeReview } from "./review.js";

/** @param {"hint" | "nudge" | "outlook" | "show" | "watch" | "rescue" | "review"} name */
export function consult(name) {
  const isFair = name === "hint" || name === "nudge";
  if (!state.device.isOnline || !(isFair ? canHint : name === "review" ? canReview : canCoach)())
    return;
  const isBrowsing = state.panel?.kind === "review" || showsOtherStep();
  if (isBrowsing && name === "watch") playFromHere();
  // Help with the position that is looked at leaves it on the table.
  if (isBrowsing && name !== "review") {
    putCardsDown();
    withdrawAdvice();
  } else closePanels();
  ask(name);
}

export function findSolution() {
  dismissCoach();
  ask("solution");
}

/** Has the solver loaded, so that the first question need not wait for it. */
export const wakeSolver = () => call("wake", {});

/** Opens the help at the switch for guarded play, whose note says what it costs. */
export const offerGuard = () => update({ dialog: { name: "coach", topic: "guarded" } });

/** @param {string} mistake */
export const openLesson = (mistake) => update({ dialog: { name: "manual", topic: mistake } });

/** The player plays on. A pending question stands. */
export function interruptCoach() {
  pausePlayback();
  if (state.panel?.kind === "review") closeReview();
}

/** Withdraws the question, and puts away all that the coach shows. */
export function dismissCoach() {
  updateIn("coach", { question: null, outlook: null, solution: null });
  withdrawAdvice();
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
  if (state.coach.question?.name === "outlook") updateIn("coach", { question: null });
  updateIn("coach", { outlook: null, checkedGame: state.game?.id ?? null });
  changeSettings({ live_outlook: isOn });
}
