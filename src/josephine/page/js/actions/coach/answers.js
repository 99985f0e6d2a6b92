/** What is done with the answer to each question. */

import { update } from "../../state/store.js";
import { lookAt } from "../lookback.js";
import { offer, tell } from "../notices.js";
import { playShownMove, travelTo } from "../play/moves.js";
import { closePlayback, pausePlayback, runPlayback } from "./playback.js";
import { ask } from "./questions.js";

/** @import {Bounds, Hint, Outlook, Review, ShownMove} from "../../wire.js" */
/** @import {Question} from "../../state/state.js" */

/** @type {Record<Question["name"], (answer: any) => void>} */
const HANDLERS = {
  hint: (hint) => (hint ? pointOut(hint.move, hint) : tell("hint.none")),
  outlook: ({ verdict }) => update({ outlook: verdict }),
  show: withWinningMove((move) => pointOut(move, null)),
  watch: withWinningMove(runPlayback),
  step: withWinningMove((move) => playShownMove(move, { careful: true })),
  solution: (solution) => update({ solution }),
  rescue,
  review: openReview,
};

/**
 * @param {Question["name"]} name
 * @param {unknown} answer
 */
export const takeAnswer = (name, answer) => HANDLERS[name](answer);

/** @param {Question["name"]} name A question that was refused. The notice says why. */
export function takeFailure(name) {
  if (name === "outlook") update({ outlook: "unknown" });
  if (name === "solution") update({ solution: { verdict: "failed" } });
  pausePlayback();
}

/**
 * @param {ShownMove} move
 * @param {Hint | null} hint
 */
function pointOut(move, hint) {
  const { source, target } = move;
  update({ advice: { move, hint }, notice: null, announcement: { kind: "route", source, target } });
}

/**
 * A handler that acts on the winning move, or says why there is none.
 * @param {(move: ShownMove) => void} act
 * @returns {(outlook: Outlook) => void}
 */
function withWinningMove(act) {
  return ({ verdict, move }) => {
    if (move) return act(move);
    if (verdict === "lost") closePlayback();
    else pausePlayback();
    offer(verdict === "lost" ? "show.lost" : "show.unknown", "coach.rescue", () => ask("rescue"));
  };
}

/** @param {Bounds} bounds */
function rescue({ last, last_winnable, first_lost }) {
  if (first_lost === 0) tell("review.never");
  else if (last_winnable < 0) tell("rescue.none");
  else if (last_winnable === last) tell("review.alive");
  else {
    travelTo(last_winnable);
    tell("rescue.done", { count: last - last_winnable });
  }
}

/** @param {Review} review */
function openReview(review) {
  update({ panel: { kind: "review", review } });
  lookAt(review.last_winnable < 0 ? review.last : review.last_winnable);
}
