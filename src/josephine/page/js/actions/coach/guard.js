/** Guarded play: each position is checked in silence, until one is proved lost. */

import { canCoach, hasCoachPanel, mayCheckThisGame, positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update } from "../../state/store.js";
import { travelTo } from "../play/moves.js";
import { changeSettings } from "../settings.js";
import { ask, withdrawQuestion } from "./questions.js";

/** @import {Bounds, Outlook} from "../../wire.js" */

/** @param {boolean} isOn */
export function setGuarded(isOn) {
  update({ loss: null, guardedPosition: null, checkedGame: state.game?.id ?? null });
  changeSettings({ guarded: isOn });
}

/** Has the position checked, if it is due. */
export function keepGuard() {
  const { game, loss, question, settings } = state;
  const isOn = settings.guarded && canCoach() && game?.status === "playing";
  if (loss && !(isOn && loss.gameId === game?.id && game.moves >= loss.first_lost)) {
    update({ loss: null });
  }
  if (!isOn && (question?.name === "guard" || question?.name === "way_back")) withdrawQuestion();
  // It is asked only of a position that is proved lost.
  if (question?.name === "way_back" && state.guardedPosition !== positionId()) withdrawQuestion();
  const isDue = isOn && positionId() && state.guardedPosition !== positionId();
  const isFree = !state.question && !hasCoachPanel() && !state.isHidden;
  if (isDue && isFree && mayCheckThisGame()) ask("guard");
}

/** @param {Pick<Outlook, "verdict">} outlook */
export function takeVerdict({ verdict }) {
  update({ guardedPosition: positionId() });
  if (verdict !== "lost") update({ loss: null });
  else if (!state.loss) ask("way_back");
}

/** @param {Bounds} bounds */
export function reportLoss(bounds) {
  if (state.game) update({ loss: { ...bounds, gameId: state.game.id, isDismissed: false } });
}

/** The guard then says no more, until the game has been winnable again. */
export function dismissLoss() {
  if (state.loss) update({ loss: { ...state.loss, isDismissed: true } });
}

export function goBackBeforeLoss() {
  if (state.loss) travelTo(state.loss.last_winnable);
}
