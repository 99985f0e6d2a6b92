/**
 * The pending question to the coach. It is asked of the position on the table, and asked afresh if
 * that changes before the answer comes. So a move neither drops it nor brings a stale answer.
 */

import { call, newKey } from "../../connection/api.js";
import { cancelLongWork, withProgress } from "../../connection/long-work.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { isSaving, wantedStep } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { explain } from "../notices.js";
import { catchUp } from "../play/queue.js";

/** @import {Snapshot} from "../../wire.js" */
/** @import {Question} from "../../state/state.js" */

/**
 * Asks a question, in place of any other.
 * @param {Question["name"]} name
 * @param {Question["body"]} [body]
 */
export const ask = (name, body = {}) => updateIn("coach", { question: { name, body, key: null } });

export const withdrawQuestion = () => updateIn("coach", { question: null });

/**
 * Sends the pending question unless it is under way, and cancels a request that is no longer wanted.
 * @param {(question: Question, answer: any) => void} onAnswer
 * @param {(question: Question) => void} onFailure
 */
export async function pursueQuestion(onAnswer, onFailure) {
  cancelUnwanted();
  const [{ question: pending }, { game }] = [state.coach, state];
  if (!pending || pending.key !== null || !game || isSaving()) return;
  const key = newKey();
  // A hint is also given for a past position that is being looked at.
  const body = pending.name === "hint" ? { step: wantedStep() } : pending.body;
  const question = { ...pending, body, key };
  updateIn("coach", { question, sentKey: key });

  const answer = await orRefusal(send(question, game));
  if (state.coach.sentKey === key) updateIn("coach", { sentKey: null });
  const isRefused = answer instanceof ApiError;
  if (!isRefused && marksGame(question, answer)) markAssisted(game.id);
  if (state.coach.question !== question) return;
  if (isRefused && answer.code === "stale" && catchUp(answer)) return;
  withdrawQuestion();
  if (!isRefused) return onAnswer(question, answer);
  onFailure(question);
  explain(answer);
}

function cancelUnwanted() {
  const { question, sentKey } = state.coach;
  if (sentKey === null || sentKey === question?.key) return;
  updateIn("coach", { sentKey: null });
  cancelLongWork({ key: sentKey });
}

/**
 * @param {Question & {key: string}} question
 * @param {Snapshot} game
 * @returns {Promise<unknown>}
 */
function send({ name, body, key }, { id, revision }) {
  const route = /** @type {"games/{game_id}/hint"} */ (`games/{game_id}/${name}`);
  const request = () => call(route, { ...body, revision }, { id, key, patient: true });
  // The check behind a warning follows every move, and the player never waits for it.
  return name === "warning" ? request() : withProgress("question", request, key);
}

/** @type {(question: Question, answer: any) => boolean} */
const marksGame = ({ name }, answer) =>
  name === "warning" ? answer?.first_lost > 0 : name !== "hint";

/**
 * Shows at once that the game is now assisted. No snapshot would say so before the next move.
 * @param {string} id
 */
function markAssisted(id) {
  const { game } = state;
  if (game?.id !== id || game.assisted || game.status === "won") return;
  update({ game: { ...game, assisted: true } });
}
