/** The review: a strip of the game to move along, and what the coach found. */

import { closeReview } from "../actions/coach/coach.js";
import { lookAt, playFromHere } from "../actions/lookback.js";
import { changeWatch, find, onClick, setText } from "../dom.js";
import { hasRussianIndices, language, wantedStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { findingsInWords } from "../words/coach.js";
import { text } from "../words/messages.js";

/** @import {Review} from "../wire.js" */

export function reviewPanel() {
  const panel = find("#review");
  /** @type {HTMLInputElement} */
  const slider = find("input", panel);
  const [isAnother, isReworded] = [changeWatch(), changeWatch()];
  slider.addEventListener("input", () => lookAt(slider.valueAsNumber));
  onClick(".close", closeReview, panel);
  onClick(".primary", playFromHere, panel);

  return () => {
    const review = state.panel?.kind === "review" ? state.panel.review : null;
    panel.hidden = !review;
    if (!review) return;
    if (isAnother(review)) {
      drawStrip(review);
      slider.max = String(review.last);
      slider.focus();
    }
    if (isReworded(review, language(), hasRussianIndices())) {
      find("#review-findings").replaceChildren(...findingsInWords(review, hasRussianIndices()));
    }
    const number = Math.min(wantedStep(), review.last);
    const verdict =
      number <= review.last_winnable ? "winnable" : number < review.first_lost ? "unknown" : "lost";
    const when = text(number ? "review.after" : "review.start", { number });
    const place = text(`review.place.${verdict}`, { when });
    slider.valueAsNumber = number;
    slider.setAttribute("aria-valuetext", place);
    setText(find("#review-place"), place);
  };
}

/** @param {Review} review */
function drawStrip({ last, last_winnable, first_lost }) {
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
}
