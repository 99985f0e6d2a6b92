/** Offers a way back to the game just left, since opening another asks for no confirmation. */

import { isExercise } from "../../game/outcome.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { replay } from "../lookback.js";
import { offer, tell } from "../notices.js";
import { stepThroughHistory } from "./gestures.js";
import { openGame } from "./opening.js";

/** @import {Snapshot} from "../../wire.js" */

/**
 * Replays a game that was opened for viewing. Otherwise offers to go back to the previous game, or
 * to watch the moves that came with a layout.
 * @param {Snapshot} game Just opened.
 * @param {Snapshot | null} before The game that was in play.
 */
export function followOpening(game, before) {
  if (state.play.isViewing) return replay();
  if (game.daily && game.second_try && !game.begun) tell("notice.second_try");
  offerWayBack(game, before);
  const cameWithMoves =
    !game.deal && !game.begun && !isExercise(game) && !game.moves && game.steps > 0;
  if (cameWithMoves && !game.played_on && before?.id !== game.id) {
    offer("notice.solution", "notice.solution.open", replay);
  }
}

/**
 * @param {Snapshot} game
 * @param {Snapshot | null} before
 */
function offerWayBack(game, before) {
  if (before?.id === game.id && before.revision === game.revision && !game.played_on) return;
  if (before?.moves && !isExercise(before)) updateIn("play", { leftGame: before });
  if (state.play.leftGame?.id === state.saves.deletedGame) updateIn("play", { leftGame: null });
  const left = isExercise(game) ? null : state.play.leftGame;
  const resume = (/** @type {string} */ id) => () => openGame("resume", { id });
  if (game.played_on) {
    offer("notice.played_on", "notice.played_on.open", resume(game.played_on));
  } else if (left?.id === game.id && game.moves === 0 && game.can_redo) {
    const redo = () => stepThroughHistory("redo", { steps: left.moves });
    offer("notice.restarted", "notice.redo", redo);
  } else if (left && left.id !== game.id && left.status !== "won") {
    if (left.deal === null || left.deal === game.deal) {
      offer("notice.kept.earlier", "notice.return.earlier", resume(left.id));
    } else offer("notice.kept", "notice.return", resume(left.id), { number: left.deal });
  }
}
