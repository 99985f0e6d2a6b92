/** Keeping up with the streak of days, and learning what a win has earned. */

import { call } from "../connection/api.js";
import { isExercise } from "../game/outcome.js";
import { dayOf, playersDay } from "../game/time.js";
import { positionId } from "../state/selectors.js";
import { state } from "../state/state.js";
import { update, updateIn } from "../state/store.js";

/** @import {Snapshot} from "../wire.js" */

/**
 * Fetches the dailies, the streak and a month of the garden.
 * @param {string} [month] Any day of that month. The default is the current one.
 */
export async function fetchToday(month) {
  const card = await call("today", { ...playersDay(), month }, { patient: true });
  updateIn("rewards", { isDailyDue: !card.streak.has_today, keepsakes: card.keepsakes });
  return card;
}

/** @param {Snapshot} game */
export const fetchWin = ({ id }) =>
  call("games/{game_id}/win", playersDay(), { id, patient: true });

/** @param {string} id Of a won game, which need not be the one on the table. */
export const shareWonGame = (id) => update({ dialog: { name: "share", topic: id } });

/**
 * Fetches the streak, and what a win on the table has earned, whenever they may have changed.
 * The game goes on well without them, so a failure is not reported.
 * @param {Snapshot} game
 */
export async function followRewards(game) {
  const at = game.status === "won" && !isExercise(game) ? positionId() : null;
  const { backup, deletedGame } = state.saves;
  const ended = (game.daily && game.status !== "playing") || game.puzzle?.solved;
  const streak = [
    dayOf(new Date()),
    ended && positionId(),
    backup?.kind === "imported",
    deletedGame,
  ];
  if (state.rewards.streakAskedFor !== streak.join()) fetchToday().catch(() => null);
  updateIn("rewards", { streakAskedFor: streak.join() });
  if (state.rewards.winAskedAt === at) return;
  updateIn("rewards", { win: null, winAskedAt: at });
  const told = at && (await fetchWin(game).catch(() => null));
  if (at && at === positionId()) updateIn("rewards", { win: { at, told: told || null } });
}
