/** What the timeline's panel says and offers, at each stage of looking back. */

import { askForReview } from "../../actions/coach/coach.js";
import { closeTimeline, playFromHere } from "../../actions/lookback.js";
import { goToMoment } from "../../actions/review/review.js";
import { beginTrial, showIdea, showLine, stepForward } from "../../actions/review/study.js";
import { openChapter } from "../../actions/school.js";
import { make, withAttributes } from "../../dom.js";
import {
  canReview,
  currentMoment,
  hasRussianIndices,
  questionProgress,
  wantedStep,
  wouldCostRecord,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { button } from "../../widgets/controls.js";
import { text } from "../../words/messages.js";
import {
  chanceInWords,
  frameInWords,
  ideaInWords,
  isHardDeal,
  momentInWords,
  reasonInWords,
  trialInWords,
} from "../../words/review.js";

/** @import {Study} from "../../state/state.js" */
/** @import {Snapshot} from "../../wire.js" */

/**
 * @typedef {{label: string, act: () => unknown, repeats?: boolean}} Choice
 * A button. Its label is a message's key, and `repeats` lets quick taps each count.
 */

const PLAY_FROM_HERE = { label: "timeline.resume", act: playFromHere };
const SHOW_LINE = { label: "review.show", act: () => showLine(0) };
const NEXT_MOVE = { label: "review.next", act: stepForward, repeats: true };
const SHOW_IDEA = { label: "review.idea", act: showIdea };

/** @returns {(Choice | undefined)[]} The main choice, and then any other. */
export function currentChoices() {
  const [{ study, findings, isOn }, moment] = [state.review, currentMoment()];
  if (study) return choicesIn(study);
  if (moment?.kind === "find") return [SHOW_LINE];
  if (moment) return [{ label: "review.try", act: beginTrial }, SHOW_LINE];
  const first = findings?.moments[0];
  if (first) return [PLAY_FROM_HERE, { label: "review.to_moment", act: () => goToMoment(first) }];
  const mayReview = !isOn && canReview();
  return [PLAY_FROM_HERE, mayReview ? { label: "review.ask", act: askForReview } : undefined];
}

/** @type {(study: Study) => (Choice | undefined)[]} */
function choicesIn({ stage, moment, made, trial }) {
  if (stage === "line") {
    return [made < moment.better.length ? NEXT_MOVE : SHOW_IDEA];
  }
  if (stage === "trial") {
    if (trial?.verdict === "found") return [SHOW_IDEA, SHOW_LINE];
    if (trial?.verdict === "good") return [SHOW_LINE];
    if (trial?.verdict === "missed") return [{ label: "trial.again", act: beginTrial }, SHOW_LINE];
    return [undefined, SHOW_LINE];
  }
  const moments = state.review.findings?.moments ?? [];
  const next = moments[moments.indexOf(moment) + 1];
  return [
    next
      ? { label: "review.next_moment", act: () => goToMoment(next) }
      : { label: "review.done", act: closeTimeline },
    state.game?.status === "won" ? undefined : { label: "review.replay", act: playFromHere },
  ];
}

/**
 * @param {Snapshot} game
 * @returns {HTMLElement[]}
 */
export function currentWords(game) {
  const [{ study, findings }, moment] = [state.review, currentMoment()];
  const russian = hasRussianIndices();
  if (!moment || !findings) return placeInWords(game);
  if (!study) return momentInWords(moment, findings, russian);
  if (study.stage === "trial") return trialInWords(study, russian);
  if (study.stage === "idea") {
    const [name, ...rest] = ideaInWords(moment, findings.habit, russian);
    name.append(
      " ",
      button("link", text("school.practise"), () => openChapter(moment.idea)),
    );
    return [name, ...rest];
  }
  const hasEnded = study.made === moment.better.length;
  return hasEnded ? reasonInWords(moment, russian) : frameInWords(moment, study.made, russian);
}

/**
 * Names the step that is looked at, with its chances once they have been asked for.
 * @param {Snapshot} game
 */
function placeInWords(game) {
  const [{ chances, findings }, step] = [state.review, wantedStep()];
  const place = make("b", "", text("timeline.place", { number: step, total: game.steps }));
  withAttributes(place, { id: "timeline-place" });
  const isWon = game.status === "won" && step === game.steps;
  const isLost = step >= (findings?.lost_from ?? Number.POSITIVE_INFINITY);
  const outcome = isWon ? text("review.won") : isLost && text("show.lost");
  const chance = chances && (outcome || chanceInWords(chances[step]));
  const note = noteOn(game);
  return [
    make("p", "", place),
    ...(chance && findings?.lost_from !== 0 ? [make("p", "", chance)] : []),
    ...(note ? [make("p", "aside", text(note))] : []),
  ];
}

/** @type {(game: Snapshot) => string | null} The key of what is to be said of the whole game. */
function noteOn({ status }) {
  const { isOn, findings } = state.review;
  if (!isOn) return canReview() && wouldCostRecord() ? "review.note" : null;
  if (!findings) return questionProgress()?.isPreparing ? "working.preparing" : "review.working";
  if (findings.lost_from === 0) return "review.never";
  if (findings.moments.length > 0) return null;
  if (status === "won") return "review.steady";
  return isHardDeal(findings) ? "review.hard_deal" : "review.no_moments";
}
