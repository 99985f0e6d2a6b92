/** Acts on the coach's answer to each kind of question. */

import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";
import { offer, tell } from "../notices.js";
import { travelTo } from "../play/moves.js";
import { endReview, takeChances, takeFindings } from "../review/review.js";
import { advise } from "./advice.js";
import { closePlayback, takeWinningMove } from "./playback.js";
import { takeWarning } from "./warning.js";

/** @import {Bounds, Hint} from "../../wire.js" */
/** @import {Question} from "../../state/state.js" */

/** @type {Record<Question["name"], (answer: any, body: Question["body"]) => void>} */
const ON_ANSWER = {
  hint: showHint,
  winning: takeWinningMove,
  rescue: takeBack,
  warning: takeWarning,
  solution: (solution) => updateIn("coach", { solution }),
  chances: takeChances,
  review: takeFindings,
};

/**
 * @type {Partial<Record<Question["name"], () => void>>} What to tidy up after a refusal. The notice
 *   gives the reason.
 */
const ON_FAILURE = {
  winning: closePlayback,
  warning: () => takeWarning(null),
  solution: () => updateIn("coach", { solution: { verdict: "failed" } }),
  chances: endReview,
  review: endReview,
};

/** @type {(question: Question, answer: unknown) => void} */
export const takeAnswer = ({ name, body }, answer) => ON_ANSWER[name](answer, body);

/** @param {Question} question */
export const takeFailure = ({ name }) => ON_FAILURE[name]?.();

/** @type {(hint: Hint | null, body: Question["body"]) => void} */
function showHint(hint, { step = 0 }) {
  if (hint) advise(hint.combination, step, hint);
  else tell("hint.none");
}

/**
 * Takes the game back to the last position that is known to be winnable, or says why not.
 * @param {Bounds} bounds
 */
function takeBack({ last, last_winnable, first_lost }) {
  const count = (state.game?.moves ?? last) - last_winnable;
  const goBack = () => {
    travelTo(last_winnable);
    if (count > 0) tell("rescue.done", { count });
  };
  if (first_lost === 0) tell("review.never");
  else if (last_winnable < 0) tell("rescue.none");
  else if (last_winnable === last) tell("rescue.alive");
  else if (first_lost === last_winnable + 1 || count <= 1) goBack();
  // Later positions were not decided, so this may go further back than is needed. Ask first.
  else offer("rescue.unsure", "rescue.go", goBack, { count });
}
