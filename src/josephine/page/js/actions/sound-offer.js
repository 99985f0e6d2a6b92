/** Offers the sounds, once on each device. */

import { mayOfferSounds } from "../game/first-games.js";
import { isExercise } from "../game/outcome.js";
import { isSaving, shownAdvice } from "../state/selectors.js";
import { state } from "../state/state.js";
import { offer } from "./notices.js";
import { changeSettings } from "./settings.js";

// By then a newcomer has found their feet.
const MOVES_BEFORE_OFFER = 20;

/** Makes the offer if a game is under way and nothing else is being said. */
export function offerSounds() {
  const { game } = state;
  if (!game || state.settings.sounds) return;
  const isUnderWay = game.moves >= MOVES_BEFORE_OFFER && game.status === "playing";
  const isQuiet = !state.notice && !state.dialog && !shownAdvice() && !isSaving();
  if (!isUnderWay || !isQuiet || isExercise(game) || !mayOfferSounds()) return;
  offer("sounds.offer", "sounds.accept", () => changeSettings({ sounds: true }));
}
