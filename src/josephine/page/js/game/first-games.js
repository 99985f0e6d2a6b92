/** Whether the player is new here. Where a browser forbids storage, they always are. */

const NAME = "josephine first games";
const FIRST_GAMES = 3;

/** @type {string[]} The ids of the first games in which a move was made. */
let played = [];
try {
  played = localStorage.getItem(NAME)?.split(" ") ?? [];
} catch {
  // The page works without it.
}

/** @param {string} id */
export const isAmongFirstGames = (id) => played.length < FIRST_GAMES || played.includes(id);

/** @param {string} id */
export function notePlayed(id) {
  if (played.length >= FIRST_GAMES || played.includes(id)) return;
  played.push(id);
  try {
    localStorage.setItem(NAME, played.join(" "));
  } catch {
    // As above.
  }
}
