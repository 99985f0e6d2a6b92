/** The review: a strip of the game to move along, and what the coach found. */

import { offerGuard, openLesson } from "../actions/coach/coach.js";
import {
  beginTrial,
  closeReview,
  goToMoment,
  playOnFromReview,
  toggleAnswer,
} from "../actions/coach/review.js";
import { lookAt } from "../actions/lookback.js";
import { changeWatch, find, make, onClick, setText } from "../dom.js";
import {
  hasRussianIndices,
  language,
  momentAt,
  reviewStops,
  shownAdvice,
  shownStep,
  wantedStep,
} from "../state/selectors.js";
import { state } from "../state/state.js";
import { button } from "../widgets/controls.js";
import { adviceInWords } from "../words/coach.js";
import { text } from "../words/messages.js";
import { findingsInWords, momentInWords, tallyInWords } from "../words/review.js";

/** @import {Review} from "../wire.js" */

// After this many moves in a lost game, guarded play is worth offering.
const LONG_IN_VAIN = 10;

export function reviewPanel() {
  const panel = find("#review");
  /** @type {HTMLInputElement} */
  const slider = find("input", panel);
  const [isAnother, isReworded] = [changeWatch(), changeWatch()];
  slider.addEventListener("input", () => lookAt(slider.valueAsNumber));
  onClick(".close", closeReview, panel);
  onClick("#review-resume", playOnFromReview);
  onClick("#review-try", beginTrial);
  onClick("#review-answer", toggleAnswer);
  onClick("#review-earlier", () => goToMoment(-1));
  onClick("#review-later", () => goToMoment(1));

  return () => {
    panel.hidden = state.panel?.kind !== "review";
    if (state.panel?.kind !== "review") return;
    const { review, isRevealed } = state.panel;
    const number = Math.min(wantedStep(), review.last);
    const [moment, advice] = [momentAt(number), shownAdvice()];
    if (isAnother(review)) {
      drawStrip(review);
      slider.max = String(review.last);
      slider.focus();
    }
    const [russian, { guarded }] = [hasRussianIndices(), state.settings];
    const isAway = review.winning !== null && number !== review.last_winnable;
    const isAtLoss = review.winning !== null && !isAway;
    panel.toggleAttribute("data-speaks", isAtLoss);
    if (isReworded(review, isRevealed, isAway, moment, advice, language(), russian, guarded)) {
      const findings = find("#review-findings");
      if (advice) findings.replaceChildren(make("p", "", ...adviceInWords(advice, russian)));
      else if (moment) findings.replaceChildren(momentInWords(moment, russian));
      else findings.replaceChildren(...wordsOn(review, isRevealed, isAway));
      findings.scrollTop = 0;
    }
    const verdict =
      number <= review.last_winnable ? "winnable" : number < review.first_lost ? "unknown" : "lost";
    const when = text(number ? "review.after" : "review.start", { number });
    const place = isWon() ? when : text(`review.place.${verdict}`, { when });
    slider.valueAsNumber = number;
    slider.setAttribute("aria-valuetext", place);
    setText(find("#review-place"), place);
    drawButtons(review, isRevealed, number);
  };
}

const isWon = () => state.game?.status === "won";

/**
 * @param {Review} review
 * @param {boolean} isRevealed
 * @param {boolean} isAway From the position at which the game went wrong.
 */
function wordsOn(review, isRevealed, isAway) {
  if (isWon()) return [make("p", "finding winnable", text("review.won")), ...tallyInWords(review)];
  const words = findingsInWords(review, isRevealed, hasRussianIndices());
  if (!review.winning) return [...words, ...tallyInWords(review)];
  if (!isAway) return [...words, ...(isRevealed ? habitOf(review) : [])];
  const summary = [...tallyInWords(review), ...habitOf(review), ...inVain(review)];
  return summary.length > 0 ? summary.slice(0, 2) : words.slice(0, 1);
}

/**
 * @param {Review} review
 * @param {boolean} isRevealed
 * @param {number} step
 */
function drawButtons({ turning, last_winnable }, isRevealed, step) {
  const isFindable = turning?.blame === "mistake" || turning?.blame === "unclear";
  const isAtTurning = isFindable && step === last_winnable && shownStep() === step;
  const invitesTry = isAtTurning && !isRevealed;
  find("#review-answer").hidden = !isAtTurning;
  setText(find("#review-answer"), text(isRevealed ? "review.own_line" : "review.answer"));
  find("#review-try").hidden = !invitesTry;
  find("#review-resume").hidden = invitesTry || isWon();
  const stops = reviewStops();
  find("#review-earlier").toggleAttribute("disabled", !stops.some((stop) => stop < step));
  find("#review-later").toggleAttribute("disabled", !stops.some((stop) => stop > step));
}

/** @param {Review} review */
function habitOf({ habit }) {
  if (!habit) return [];
  const words = text("review.habit", { ...habit, mistake: text(`mistake.${habit.mistake}`) });
  return [aside(words, "review.lesson", () => openLesson(habit.mistake))];
}

/** @param {Review} review */
function inVain({ last, first_lost }) {
  const count = last - first_lost;
  if (count < LONG_IN_VAIN || state.settings.guarded) return [];
  return [aside(text("review.in_vain", { count }), "guard.offer.short", offerGuard)];
}

/** @type {(words: string, label: string, act: () => unknown) => HTMLElement} */
const aside = (words, label, act) =>
  make("p", "aside", make("span", "", words), button("link", text(label), act));

/** @param {Review} review */
function drawStrip({ last, last_winnable, first_lost, moments }) {
  const lengths = {
    winnable: last_winnable + 1,
    unknown: first_lost - last_winnable - 1,
    lost: last + 1 - first_lost,
  };
  for (const [verdict, length] of Object.entries(lengths)) {
    const part = find(`#review-strip .${verdict}`);
    part.style.flexGrow = String(length);
    part.hidden = length === 0;
  }
  const marks = moments.map(({ step, was_found }) => {
    const mark = make("i", was_found ? "mark found" : "mark missed");
    mark.style.left = `${(100 * step) / last}%`;
    return mark;
  });
  find("#review-moments").replaceChildren(...marks);
}
