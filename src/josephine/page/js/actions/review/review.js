/** Fetches a review: finer and finer curves of the chances, and then the game's key moments. */

import { NO_REVIEW, state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { ask, withdrawQuestion } from "../coach/questions.js";
import { lookAt, pauseTimeline } from "../lookback.js";
import { leaveStudy } from "./study.js";

/** @import {Curve, Moment, Review} from "../../wire.js" */
/** @import {Question} from "../../state/state.js" */

/** At how many positions the chances are measured, for each drawing of the curve in turn. */
const SAMPLES = [8, 24, 64];

export function beginReview() {
  leaveStudy();
  updateIn("review", { ...NO_REVIEW, isOn: true });
  ask("chances", { samples: SAMPLES[0] });
}

export const endReview = () => updateIn("review", NO_REVIEW);

/** Keeps an unfinished review going, and stops the work of one that has been closed. */
export function followReview() {
  const [{ isOn, findings }, { question }] = [state.review, state.coach];
  if (!isOn && (question?.name === "chances" || question?.name === "review")) withdrawQuestion();
  // A hint has displaced the review's question, so ask it again.
  if (isOn && !findings && !question) ask("review");
}

/** @type {(answer: Curve, body: Question["body"]) => void} */
export function takeChances({ chances }, { samples = 0 }) {
  if (!state.review.isOn) return;
  updateIn("review", { chances });
  const finer = SAMPLES.find((count) => count > samples);
  if (finer) ask("chances", { samples: finer });
  else ask("review");
}

/**
 * Shows the whole review, at its first moment unless the player is already looking elsewhere.
 * @param {Review} findings
 */
export function takeFindings(findings) {
  if (!state.review.isOn) return;
  updateIn("review", { findings, chances: findings.chances });
  if (findings.moments.length > 0 && !state.review.isScrubbed) goToMoment(findings.moments[0]);
}

/** @param {Moment} moment */
export function goToMoment({ step }) {
  leaveStudy();
  pauseTimeline();
  lookAt(step - 1);
}
