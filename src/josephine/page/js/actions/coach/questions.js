/**
 * The pending question. It is asked of the position on the table, and asked afresh if that changes
 * before the answer comes. So a move neither drops it nor brings a stale answer.
 */

import { call } from "../../connection/api.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { pause } from "../../game/time.js";
import { isSaving, wantedStep } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { explain } from "../notices.js";
import { catchUp } from "../play/queue.js";

/** @import {CoachReply, HintReply, Snapshot} from "../../wire.js" */
/** @import {Question} from "../../state/state.js" */

const ASK_AGAIN_MS = 60;
const SENT_AS = /** @type {const} */ ({
  outlook: "outlook",
  guard: "outlook",
  show: "move",
  watch: "move",
  preview: "move",
  step: "move",
  rescue: "rescue",
  way_back: "rescue",
  review: "review",
  solution: "solution",
});
/** These are about the step that is looked at, and the rest about the game's own position. */
const LOOKS_BACK = ["hint", "nudge", "outlook", "show", "rescue"];

let lastTicket = 0;

/**
 * Replaces any other question.
 * @param {Question["name"]} name
 */
export const ask = (name) => updateIn("coach", { question: { name, ticket: null, waiting: null } });

export const withdrawQuestion = () => updateIn("coach", { question: null });

/**
 * Asks the pending question, unless that is already under way for this position.
 * @param {(name: Question["name"], answer: any, step: number) => void} onAnswer
 * @param {(name: Question["name"]) => void} onFailure
 */
export async function pursueQuestion(onAnswer, onFailure) {
  const { question } = state.coach;
  const { game } = state;
  if (!question || question.ticket !== null || !game || isSaving()) return;
  const step = LOOKS_BACK.includes(question.name) ? wantedStep() : game.moves;
  const ticket = ++lastTicket;
  const isWanted = () => state.coach.question?.ticket === ticket;
  updateIn("coach", { question: { ...question, ticket } });

  for (let again = false; isWanted(); await pause(ASK_AGAIN_MS)) {
    /** @type {CoachReply | HintReply | ApiError} */
    const reply = await orRefusal(send(question.name, game, step, again));
    // The mark is saved without a new revision, so no snapshot would bring it.
    if ("assisted" in reply && reply.assisted) markAssisted(game.id);
    if (!isWanted()) return;
    if (reply instanceof ApiError) {
      if (reply.code === "stale" && catchUp(reply)) return;
      withdrawQuestion();
      explain(reply);
      return onFailure(question.name);
    }
    if (reply.state === "done") {
      withdrawQuestion();
      return onAnswer(question.name, reply.answer, step);
    }
    again = reply.state === "thinking";
    updateIn("coach", { question: { ...question, ticket, waiting: reply } });
  }
}

/**
 * @param {Question["name"]} name
 * @param {Snapshot} game
 * @param {number} step
 * @param {boolean} again It is being worked on already.
 * @returns {Promise<CoachReply | HintReply>}
 */
function send(name, { id, revision }, step, again) {
  if (name === "hint" || name === "nudge") {
    return call("games/{game_id}/hint", { revision, step }, { id });
  }
  return call("games/{game_id}/ask", { revision, question: SENT_AS[name], step, again }, { id });
}

/** @param {string} id */
function markAssisted(id) {
  const { game } = state;
  if (game?.id === id && !game.assisted) update({ game: { ...game, assisted: true } });
}
