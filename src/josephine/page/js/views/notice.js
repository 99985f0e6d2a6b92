/** The line that tells the player why something did not happen, or what a hint means. */

import { changeWatch, find, make } from "../dom.js";
import { hasRussianIndices, language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button } from "../widgets/controls.js";
import { hintInWords, moveInWords } from "../words/coach.js";
import { errorWords } from "../words/errors.js";
import { phrase, text } from "../words/messages.js";

const NUDGE_MS = 300;

export function noticeView() {
  const element = find("#notice");
  const hasChanged = changeWatch();
  return () => {
    const { notice, advice } = state;
    if (hasChanged(notice ?? advice, language(), hasRussianIndices())) {
      const words = currentWords();
      element.replaceChildren(...(words ? [make("p", "", ...words)] : []));
      if (notice && "key" in notice && notice.key === "refusal.looking") nudgePlayFromHere();
    }
    element.classList.remove("high");
    if (advice && !notice) element.classList.toggle("high", hidesHintedCard(element));
  };
}

/** The notice, or else the caption of the move that is pointed out. */
function currentWords() {
  const { notice, advice } = state;
  const russian = hasRussianIndices();
  if (notice && "error" in notice) return errorWords(notice.error, russian);
  if (notice) {
    const { key, values, offer } = notice;
    if (!offer) return phrase(key, values);
    const link = button("link", text(offer.label), offer.accept);
    return [make("span", "sentence", text(key, values)), " ", link];
  }
  if (advice?.hint) return hintInWords(advice.hint, russian);
  return advice && phrase("show.move", { move: moveInWords(advice.move, russian) });
}

function nudgePlayFromHere() {
  const playFromHere = document.querySelector(":is(#timeline, #review):not([hidden]) .primary");
  playFromHere?.animate({ scale: [1, 1.08, 1] }, NUDGE_MS);
}

/** @param {HTMLElement} notice */
function hidesHintedCard(notice) {
  const card = document.querySelector(".ghost-origin.hint");
  if (!card) return false;
  const [words, box] = [find("p", notice), card].map((each) => each.getBoundingClientRect());
  const isLevel = box.bottom > words.top && box.top < words.bottom;
  return isLevel && box.right > words.left && box.left < words.right;
}
