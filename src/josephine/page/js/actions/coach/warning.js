/** Carries out "Warn me": checks each position in the background until one is proved lost. */

import { canCoach, hasCoachPanel, positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { travelTo } from "../play/moves.js";
import { changeSettings } from "../settings.js";
import { ask, withdrawQuestion } from "./questions.js";

/** @import {Bounds} from "../../wire.js" */

/** @param {boolean} isOn */
export function setWarning(isOn) {
  updateIn("coach", { loss: null, checkedPosition: null, playedGame: state.game?.id ?? null });
  changeSettings({ guarded: isOn });
}

/** Has the position checked if that is due, and drops a warning that no longer holds. */
export function followWarning() {
  const [{ game, settings }, { loss, question, checkedPosition, playedGame }] = [
    state,
    state.coach,
  ];
  const isOn = settings.guarded && canCoach() && game?.status === "playing";
  const holds = isOn && loss?.gameId === game.id && game.moves >= loss.first_lost;
  if (!holds) updateIn("coach", { loss: null });
  // Otherwise, switching warnings on at another device could mark an idle game here as assisted.
  if (!settings.guarded) updateIn("coach", { playedGame: null });
  if (!isOn && question?.name === "warning") withdrawQuestion();
  const isDue = isOn && !holds && playedGame === game.id && checkedPosition !== positionId();
  const isFree = positionId() && !question && !hasCoachPanel() && !state.device.isHidden;
  if (isDue && isFree) ask("warning");
}

/** @param {Bounds | null} bounds Null unless the position is proved lost. */
export function takeWarning(bounds) {
  const gameId = state.game?.id ?? "";
  const loss = bounds && { ...bounds, gameId, isDismissed: false };
  updateIn("coach", { checkedPosition: positionId(), loss });
}

/** Hides the warning until the game has been winnable again. */
export function dismissWarning() {
  const { loss } = state.coach;
  if (loss) updateIn("coach", { loss: { ...loss, isDismissed: true } });
}

export function goBackBeforeLoss() {
  if (state.coach.loss && positionId()) travelTo(state.coach.loss.last_winnable);
}
