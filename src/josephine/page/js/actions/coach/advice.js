/** Points out an advised move, and then each further move of its combination as it is played. */

import { positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";

/** @import {Advice} from "../../state/state.js" */
/** @import {Arrow, Combination, Hint, Snapshot} from "../../wire.js" */

/**
 * Points out the first move of a combination.
 * @param {Combination} combination
 * @param {number} step The position that it is for, which may be one that is only looked at.
 * @param {Hint | null} [hint]
 */
export function advise(combination, step, hint = null) {
  const [move] = combination.moves;
  show({ combination, made: 0, move, hint, step });
  if (!hint) return;
  update({ notice: null });
  update({ announcement: { kind: "route", source: move.source, target: move.target } });
}

export const withdrawAdvice = () => updateIn("coach", { advice: null, plan: null });

/**
 * Updates the advice after the position has changed. It points out the combination's next move if
 * the
 * player has made the one before, or its first if the game has just been taken to where it begins.
 * Any other change drops it.
 */
export function followAdvice() {
  const [{ game }, { plan }, position] = [state, state.coach, positionId()];
  if (!plan || !game || !position || (plan.position === position && state.coach.advice)) return;
  const { advice, isAwaited } = plan;
  const isMade = game.moves === advice.step + 1 && wasPlayed(advice.move, game);
  const isThere = game.moves === advice.step && (isAwaited || plan.position === position);
  const made = advice.made + Number(isMade);
  const move = advice.combination.moves[made];
  if (plan.gameId === game.id && (isMade || isThere) && move && canBePlayed(move, game)) {
    show({ ...advice, made, move, step: game.moves });
  } else updateIn("coach", { plan: null });
}

/** @param {Advice} advice */
function show(advice) {
  const [{ game }, { step }] = [state, advice];
  if (!game) return;
  const plan = { advice, gameId: game.id, position: positionId(), isAwaited: step !== game.moves };
  updateIn("coach", { advice, plan });
}

/** @type {(move: Arrow, game: Snapshot) => boolean} */
const wasPlayed = ({ source, target, cards }, { carry, trail }) => {
  const own = carry ?? trail[0];
  return own?.source === source && own.target === target && own.count === cards.length;
};

/** @type {(move: Arrow, game: Snapshot) => boolean} */
const canBePlayed = ({ source, target, cards, leaves, onto }, { piles }) =>
  piles[source].slice(leaves).join() === cards.join() &&
  (onto === null || piles[target].at(-1) === onto);
