/** Remembers on this device whether the player is new. Without storage, every visit is a first. */

import { recall, remember } from "./device-storage.js";

const GAMES = "josephine first games";
const SOUNDS = "josephine sounds offered";
const FIRST_GAMES = 3;

/** The ids of the first games in which a move was made. */
const played = recall(GAMES)?.split(" ") ?? [];
let wereSoundsOffered = recall(SOUNDS) !== null;

/** @param {string} id */
export const isAmongFirstGames = (id) => played.length < FIRST_GAMES || played.includes(id);

/** @param {string} id */
export function notePlayed(id) {
  if (played.length >= FIRST_GAMES || played.includes(id)) return;
  played.push(id);
  remember(GAMES, played.join(" "));
}

/** Returns true the first time that it is called on this device. */
export function mayOfferSounds() {
  if (wereSoundsOffered) return false;
  wereSoundsOffered = true;
  remember(SOUNDS, "yes");
  return true;
}
