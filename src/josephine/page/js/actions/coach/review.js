/** Going through a review, and trying to find the better move. */

import { WASTE } from "../../game/piles.js";
import {
  positionId,
  reviewOnTable,
  reviewStops,
  shownPiles,
  shownStep,
  wantedStep,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update } from "../../state/store.js";
import { lookAt, playFromHere, stopLookingBack } from "../lookback.js";
import { travelTo } from "../play/moves.js";
import { advise, withdrawAdvice } from "./advice.js";
import { ask } from "./questions.js";

/** @import {Review} from "../../wire.js" */

/** @param {Review} review */
export function openReview(review) {
  // There is nothing to find where no player could have known, or the player's move was sound.
  const isRevealed = !["mistake", "unclear"].includes(review.turning?.blame ?? "");
  update({ panel: { kind: "review", review, isRevealed } });
  if (state.game?.status === "won") lookAt(reviewStops()[0] ?? 0);
  else lookAt(review.last_winnable < 0 ? review.last : review.last_winnable);
}

/** Also ends a try at the better move. */
export function closeReview() {
  if (state.panel?.kind === "trial") update({ panel: null });
  if (state.panel?.kind !== "review") return;
  update({ panel: null });
  stopLookingBack();
}

/** Shows the better line and why it is better, or the player's own line again. */
export function toggleAnswer() {
  const { panel } = state;
  if (panel?.kind !== "review") return;
  withdrawAdvice();
  update({ panel: { ...panel, isRevealed: !panel.isRevealed } });
}

/** @param {1 | -1} direction To the next moment of the game, or the one before. */
export function goToMoment(direction) {
  const ahead = reviewStops().filter((step) => (step - wantedStep()) * direction > 0);
  if (ahead.length > 0) lookAt(direction > 0 ? ahead[0] : ahead[ahead.length - 1]);
}

/** The line that the review shows at this position stays on the table. */
export function playOnFromReview() {
  const line = reviewOnTable()?.better;
  if (line && state.coach.advice?.step !== shownStep()) {
    advise(line === reviewedWin() ? "win" : "hint", line, shownStep());
  }
  playFromHere();
}

const reviewedWin = () => (state.panel?.kind === "review" ? state.panel.review.winning : null);

/** Takes the game back to the position before the losing move. */
export function beginTrial() {
  if (state.panel?.kind !== "review") return;
  const { review } = state.panel;
  const wasteSize = shownPiles()[WASTE].length;
  withdrawAdvice();
  playFromHere();
  update({ panel: { kind: "trial", review, wasteSize, isRevealed: false } });
}

export function retryTrial() {
  if (state.panel?.kind === "trial") travelTo(state.panel.review.last_winnable);
}

export function revealTrial() {
  const { panel } = state;
  if (panel?.kind !== "trial" || !panel.review.winning) return;
  update({ panel: { ...panel, isRevealed: true } });
  advise("win", panel.review.winning, panel.review.last_winnable);
  retryTrial();
}

/** Has each move of a try judged. The try is over once the player leaves its position. */
export function followTrial() {
  const { panel, game } = state;
  if (panel?.kind !== "trial" || !game || !positionId()) return;
  const made = game.moves - panel.review.last_winnable;
  if (made < 0 || game.status === "won" || (panel.isRevealed && !state.coach.advice)) closeReview();
  else if (made > 0 && !panel.isRevealed && !state.coach.outlook && !state.coach.question)
    ask("outlook");
}
