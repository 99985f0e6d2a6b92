/** What is done with the answer to each question. */

import { positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { offer, tell } from "../notices.js";
import { playShownMove, travelTo } from "../play/moves.js";
import { advise } from "./advice.js";
import { reportLoss, takeVerdict } from "./guard.js";
import { closePlayback, pausePlayback, runPlayback } from "./playback.js";
import { ask } from "./questions.js";
import { openReview } from "./review.js";

/** @import {Bounds, Combination, Hint, Outlook, ShownMove} from "../../wire.js" */
/** @import {Question} from "../../state/state.js" */

/** @type {Record<Question["name"], (answer: any, step: number) => void>} */
const HANDLERS = {
  hint: withHint("hint"),
  nudge: withHint("nudge"),
  outlook: ({ verdict }, step) => {
    if (step === state.game?.moves && state.panel?.kind !== "review")
      updateIn("coach", { outlook: verdict });
    else tell(`outlook.${verdict}`);
  },
  show: withWin((_, combination, step) => advise("win", combination, step)),
  watch: withWin(runPlayback),
  preview: ({ combination }, step) => {
    updateIn("coach", { previewedPosition: positionId() });
    if (combination) advise("playback", combination, step);
  },
  step: withWin((move) => playShownMove(move, { by: "coach" })),
  solution: (solution) => updateIn("coach", { solution }),
  guard: takeVerdict,
  way_back: reportLoss,
  rescue,
  review: openReview,
};

/**
 * @param {Question["name"]} name
 * @param {unknown} answer
 * @param {number} step The position that was asked about.
 */
export const takeAnswer = (name, answer, step) => HANDLERS[name](answer, step);

/** @param {Question["name"]} name A question that was refused. The notice says why. */
export function takeFailure(name) {
  if (name === "outlook") updateIn("coach", { outlook: "unknown" });
  if (name === "solution") updateIn("coach", { solution: { verdict: "failed" } });
  if (name === "guard") takeVerdict({ verdict: "unknown" });
  if (name === "preview") updateIn("coach", { previewedPosition: positionId() });
  pausePlayback();
}

/**
 * @param {"hint" | "nudge"} manner
 * @returns {(hint: Hint | null, step: number) => void}
 */
function withHint(manner) {
  return (hint, step) => {
    if (!hint) tell("hint.none");
    // Of a draw there is nothing to find.
    else advise(hint.purpose === "draw" ? "hint" : manner, hint.combination, step, hint);
  };
}

/**
 * A handler that acts on the way to win, or says why there is none.
 * @param {(move: ShownMove, combination: Combination, step: number) => void} act
 * @returns {(outlook: Outlook, step: number) => void}
 */
function withWin(act) {
  return ({ verdict, move, combination }, step) => {
    if (move && combination) return act(move, combination, step);
    if (verdict === "lost") closePlayback();
    else pausePlayback();
    offer(verdict === "lost" ? "show.lost" : "show.unknown", "coach.rescue", () => ask("rescue"));
  };
}

/** @param {Bounds} bounds */
function rescue({ last, last_winnable, first_lost }) {
  const count = (state.game?.moves ?? last) - last_winnable;
  const goBack = () => {
    travelTo(last_winnable);
    if (count > 0) tell("rescue.done", { count });
  };
  if (first_lost === 0) tell("review.never");
  else if (last_winnable < 0) tell("rescue.none");
  else if (last_winnable === last) tell("review.alive");
  else if (first_lost === last_winnable + 1 || count <= 1) goBack();
  // The way back may be far longer than it need be.
  else offer("rescue.unsure", "rescue.go", goBack, { count });
}
