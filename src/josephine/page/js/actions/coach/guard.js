/** Guarded play: each position is checked in silence, until one is proved lost. */

import { canCoach, hasCoachPanel, mayCheckThisGame, positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { travelTo } from "../play/moves.js";
import { changeSettings } from "../settings.js";
import { ask, withdrawQuestion } from "./questions.js";

/** @import {Bounds, Outlook} from "../../wire.js" */

/** @param {boolean} isOn */
export function setGuarded(isOn) {
  updateIn("coach", { loss: null, guardedPosition: null, checkedGame: state.game?.id ?? null });
  changeSettings({ guarded: isOn });
}

/** Has the position checked, if it is due. */
export function keepGuard() {
  const { game, settings } = state;
  const { loss, question } = state.coach;
  const isOn = settings.guarded && canCoach() && game?.status === "playing";
  if (loss && !(isOn && loss.gameId === game?.id && game.moves >= loss.first_lost)) {
    updateIn("coach", { loss: null });
  }
  if (!isOn && (question?.name === "guard" || question?.name === "way_back")) withdrawQuestion();
  // It is asked only of a position that is proved lost.
  if (question?.name === "way_back" && state.coach.guardedPosition !== positionId())
    withdrawQuestion();
  const isDue = isOn && positionId() && state.coach.guardedPosition !== positionId();
  const isFree = !state.coach.question && !hasCoachPanel() && !state.device.isHidden;
  if (isDue && isFree && mayCheckThisGame()) ask("guard");
}

/** @param {Pick<Outlook, "verdict">} outlook */
export function takeVerdict({ verdict }) {
  updateIn("coach", { guardedPosition: positionId() });
  if (verdict !== "lost") updateIn("coach", { loss: null });
  else if (!state.coach.loss) ask("way_back");
}

/** @param {Bounds} bounds */
export function reportLoss(bounds) {
  if (state.game)
    updateIn("coach", { loss: { ...bounds, gameId: state.game.id, isDismissed: false } });
}

/** The guard then says no more, until the game has been winnable again. */
export function dismissLoss() {
  if (state.coach.loss) updateIn("coach", { loss: { ...state.coach.loss, isDismissed: true } });
}

export function goBackBeforeLoss() {
  if (state.coach.loss) travelTo(state.coach.loss.last_winnable);
}
