/** A word from the coach below the table: how a try at the better move goes, or that a game is lost. */

import { dismissLoss, goBackBeforeLoss } from "../actions/coach/guard.js";
import { closeReview, retryTrial, revealTrial } from "../actions/coach/review.js";
import { COMMANDS } from "../actions/commands.js";
import { changeWatch, find, make, onClick } from "../dom.js";
import { STOCK, WASTE } from "../game/piles.js";
import {
  canCoach,
  hasCoachPanel,
  hasRussianIndices,
  isSaving,
  language,
  shownAdvice,
} from "../state/selectors.js";
import { state } from "../state/state.js";
import { button } from "../widgets/controls.js";
import { adviceInWords, moveInWords } from "../words/coach.js";
import { phrase, text } from "../words/messages.js";
import { answerInWords, causeInWords } from "../words/review.js";

/** @import {Loss, Trial} from "../state/state.js" */
/** @import {Snapshot} from "../wire.js" */

/** @typedef {{words: HTMLElement[], choices: HTMLElement[]}} Counsel */

export function counselPanel() {
  const element = find("#counsel");
  const hasChanged = changeWatch();
  onClick(".close", () => (state.panel?.kind === "trial" ? closeReview() : dismissLoss()), element);

  return () => {
    const { game, panel } = state;
    const trial = panel?.kind === "trial" ? panel : null;
    const hasRoom = !panel && !hasCoachPanel();
    const loss = hasRoom && !state.coach.loss?.isDismissed ? state.coach.loss : null;
    element.hidden = !(trial || loss);
    find("#guard-offer").hidden = state.settings.guarded || !canCoach();
    if (!game || (isSaving() && !trial)) return;
    const advice = trial && shownAdvice();
    const stage = trial ? stageOf(trial, game) : loss && game.moves;
    if (!hasChanged(trial ?? loss, stage, advice, language(), hasRussianIndices())) return;
    const counsel = trial ? onTrial(trial, String(stage)) : loss && onLoss(loss, game);
    const next = advice?.made
      ? [make("p", "", ...adviceInWords(advice, hasRussianIndices()))]
      : null;
    find("[role=status]", element).replaceChildren(...(next ?? counsel?.words ?? []));
    find(".choices", element).replaceChildren(...(counsel?.choices ?? []));
  };
}

/** @type {(trial: Trial, game: Snapshot) => string} */
function stageOf({ review, wasteSize, isRevealed }, game) {
  if (isRevealed) return "answer";
  if (game.moves === review.last_winnable || (isSaving() && game.moves === review.last))
    return "task";
  if (state.coach.outlook !== "winnable") return state.coach.outlook ?? "thinking";
  // Moves in the columns alone do not yet answer a draw that came too soon.
  const isPutOff =
    review.turning?.cause?.harm === "buried" && game.piles[WASTE].length === wasteSize;
  return isPutOff ? "so_far" : "solved";
}

/** @type {(trial: Trial, stage: string) => Counsel} */
function onTrial({ review }, stage) {
  const russian = hasRussianIndices();
  const { turning } = review;
  const playOn = button("button primary", text("trial.play_on"), closeReview);
  if (stage === "answer" || !turning) return { words: answerInWords(review, russian), choices: [] };
  const tone = { solved: "finding winnable", lost: "finding lost" }[stage] ?? "";
  const move = moveInWords(turning.played, russian);
  const isPlain = stage === "solved" && !turning.cause;
  const wasDraw = stage === "task" && turning.played.source === STOCK;
  const key = isPlain ? "solved.plain" : wasDraw ? "task.draw" : stage;
  const words = [make("p", tone, ...phrase(`trial.${key}`, { move }))];
  if (stage === "solved") {
    const why = turning.cause ? [causeInWords(turning.cause, russian)] : [];
    return { words: [...words, ...why], choices: [playOn] };
  }
  const answer = button("button", text("review.answer"), revealTrial);
  const again = button("button primary", text("trial.again"), retryTrial);
  return { words, choices: stage === "lost" || stage === "unknown" ? [answer, again] : [answer] };
}

/** @type {(loss: Loss, game: Snapshot) => Counsel} */
function onLoss({ last_winnable, first_lost }, { moves }) {
  if (last_winnable < 0) {
    const words = [make("p", "", text(first_lost === 0 ? "review.never" : "guard.lost"))];
    return { words, choices: [button("button primary", text("ending.new"), COMMANDS.new)] };
  }
  const count = moves - last_winnable;
  return {
    words: [make("p", "", `${text("guard.lost")} ${text("guard.since", { count })}`)],
    choices: [
      button("button", text("guard.why"), COMMANDS.review),
      button("button primary", text("guard.back", { count }), goBackBeforeLoss),
    ],
  };
}
