/**
 * Studying one moment of a review: the player's own try, the better line, and the idea. All of it
 * is only shown on the table. The saved game does not change.
 */

import { call } from "../../connection/api.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { afterTransfer } from "../../game/piles.js";
import { currentMoment, shownPiles, shownStep, wantedStep } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { withdrawAdvice } from "../coach/advice.js";
import { explain } from "../notices.js";
import { putCardsDown, showPositions, showTrail } from "../play/position.js";

/** @import {Study} from "../../state/state.js" */
/** @import {Transfer, TriedGesture} from "../../wire.js" */

/**
 * Goes to a stage of the moment that is being studied, or else of the one that is on the table.
 * @param {Partial<Study>} changes
 * @returns {Study | null} Null if there is no such moment.
 */
function enter(changes) {
  const moment = shownStep() === wantedStep() ? currentMoment() : null;
  if (!moment) return null;
  const start = state.review.study?.start ?? shownPiles();
  /** @type {Study} */
  const study = { moment, start, stage: "line", made: 0, trial: null, ...changes };
  putCardsDown();
  withdrawAdvice();
  updateIn("review", { study });
  return study;
}

/** Goes back to the curve, at the same moment. */
export function leaveStudy() {
  const { study } = state.review;
  if (!study) return;
  putCardsDown();
  showPositions([study.start]);
  updateIn("review", { study: null });
}

/**
 * Shows the better line with that many of its moves made.
 * @param {number} made
 */
export function showLine(made) {
  const before = state.review.study;
  const study = enter({ stage: "line", made });
  if (!study) return;
  const frames = study.moment.better;
  const isNext = before?.stage === "line" && before.made === made - 1;
  if (isNext) showTrail(shownPiles(), frames[made - 1].trail);
  else showPositions([frames[made - 1]?.piles ?? study.start]);
}

export const showIdea = () => enter({ stage: "idea" });

/** Goes one step on in the better line, and from its end to the idea. */
export function stepForward() {
  const { study } = state.review;
  if (study?.stage !== "line") return;
  if (study.made < study.moment.better.length) showLine(study.made + 1);
  else showIdea();
}

/** Takes back the last step of the study, and leaves it when there is none. */
export function stepBack() {
  const { study } = state.review;
  if (study?.stage === "idea") showLine(study.moment.better.length);
  else if (study?.trial?.gestures.length) judge(study.trial.gestures.slice(0, -1));
  else if (study?.made) showLine(study.made - 1);
  else leaveStudy();
}

/** Lets the player try another move, from the position just before the moment. */
export function beginTrial() {
  const study = enter({ stage: "trial" });
  if (!study) return;
  showPositions([study.start]);
  judge([]);
}

/**
 * Makes a move of the trial. The table shows what is expected of it until the answer comes.
 * @param {TriedGesture} gesture
 * @param {Transfer[]} expected
 */
export function tryGesture(gesture, expected) {
  const { study } = state.review;
  if (!study?.trial || study.isJudging) return;
  showPositions([expected.reduce(afterTransfer, study.trial.piles)]);
  judge([...study.trial.gestures, gesture], expected.length);
}

/**
 * Has the trial's gestures played and judged, and shows the result.
 * @param {TriedGesture[]} gestures
 * @param {number} [alreadyShown] How many transfers of the last one were expected.
 */
async function judge(gestures, alreadyShown = 0) {
  const [{ game }, { study: before }] = [state, state.review];
  if (!game || !before || before.isJudging) return;
  const waiting = { ...before, isJudging: true };
  updateIn("review", { study: waiting });
  const body = { revision: game.revision, step: before.moment.step, gestures };
  const tried = await orRefusal(call("games/{game_id}/try", body, { id: game.id, patient: true }));
  if (state.review.study !== waiting) return;
  if (tried instanceof ApiError) {
    updateIn("review", { study: before });
    if (before.trial) showPositions([before.trial.piles]);
    else leaveStudy();
    explain(tried);
    return;
  }
  updateIn("review", { study: { ...before, trial: { ...tried, gestures } } });
  if (before.trial && gestures.length > before.trial.gestures.length) {
    showTrail(before.trial.piles, tried.trail, alreadyShown);
    update({ announcement: { kind: "route", ...tried.trail[0] } });
  } else showPositions([tried.piles]);
}
