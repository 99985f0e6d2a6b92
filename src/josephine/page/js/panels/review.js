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
  const words = findingsInWords(review, isRevealed && !isAway, hasRussianIndices());
  if (isAway || !review.winning) return [words[0], ...tallyInWords(review)];
  return [...words, ...(isRevealed ? afterthought(review) : [])];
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

/**
 * What to take away beyond this game: the commonest mistake, or else the offer of guarded play.
 * @param {Review} review
 */
function afterthought({ habit, last, first_lost }) {
  const notes = [];
  if (habit) {
    const mistake = text(`mistake.${habit.mistake}`);
    const lesson = button("link", text("review.lesson"), () => openLesson(habit.mistake));
    notes.push(
      make("p", "aside", make("span", "", text("review.habit", { ...habit, mistake })), lesson),
    );
  }
  const count = last - first_lost;
  if (!habit && count >= LONG_IN_VAIN && !state.settings.guarded) {
    const guard = button("link", text("guard.offer.short"), offerGuard);
    notes.push(make("p", "aside", make("span", "", text("review.in_vain", { count })), guard));
  }
  return notes;
}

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
