/** The warning before a draw that passes over a combination. */

import { call } from "../../connection/api.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { canHint, positionId, shownAdvice } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { draw } from "../play/moves.js";
import { allSaved } from "../play/queue.js";
import { advise } from "./advice.js";

// A tap that comes sooner after a warning was on its way before the warning could be read.
const READING_MS = 500;

/** @type {{position: string | null, at: number} | null} */
let lastWarning = null;

/** The player's own draw. Draws made meanwhile wait their turn, and a warning drops them. */
export async function drawUnlessWarned() {
  const wasWarned = lastWarning !== null && lastWarning.position === positionId();
  if (wasWarned && performance.now() - (lastWarning?.at ?? 0) < READING_MS) return;
  if (!state.settings.warn_before_draw || !canHint() || wasWarned || shownAdvice()) return draw();
  updateIn("coach", { waitingDraws: state.coach.waitingDraws + 1 });
  if (state.coach.waitingDraws > 1) return;
  while (state.coach.waitingDraws > 0) {
    const hasDrawn = await drawOrWarn();
    updateIn("coach", { waitingDraws: hasDrawn ? state.coach.waitingDraws - 1 : 0 });
  }
}

/** While the hints are not ready, or cannot be had, the draw is simply made. */
async function drawOrWarn() {
  await allSaved();
  const [game, position] = [state.game, positionId()];
  if (!game) return false;
  const body = { revision: game.revision, before_draw: true };
  const reply = await orRefusal(call("games/{game_id}/hint", body, { id: game.id }));
  if (position !== positionId()) return false;
  const hint = reply instanceof ApiError ? null : reply.answer;
  if (!hint) {
    draw();
    return true;
  }
  lastWarning = { position, at: performance.now() };
  advise("warning", hint.combination, game.moves, hint);
  return false;
}
