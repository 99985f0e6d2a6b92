/** The offer of another level, at the end of a game or on dealing the next. */

import { call } from "../connection/api.js";
import { positionId } from "../state/selectors.js";
import { state } from "../state/state.js";
import { updateIn } from "../state/store.js";

/** Asks `App` whether to offer another level. An offer comes once, and lasts for this position. */
export async function askForLevelOffer() {
  const [game, at] = [state.game, positionId()];
  if (!game?.level || game.daily || !at) return;
  // An offer is not worth an error message.
  const offer = await call("games/{game_id}/level-offer", {}, { id: game.id }).catch(() => null);
  if (offer) updateIn("rewards", { levelOffer: { at, offer } });
}

export const dismissLevelOffer = () => updateIn("rewards", { levelOffer: null });
