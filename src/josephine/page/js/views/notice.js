/** The line that tells the player why something did not happen, or what a hint means. */

import { readAbout } from "../actions/coach/coach.js";
import { COMMANDS } from "../actions/commands.js";
import { changeWatch, find, make } from "../dom.js";
import { hasRussianIndices, language, shownAdvice } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button } from "../widgets/controls.js";
import { adviceInWords } from "../words/coach.js";
import { errorWords } from "../words/errors.js";
import { phrase, text } from "../words/messages.js";

/** @import {CardTable} from "../table/table.js" */

const PULSE_MS = 300;

/** @param {CardTable} table */
export function noticeView(table) {
  const element = find("#notice");
  const [hasChanged, needsPlacing] = [changeWatch(), changeWatch()];
  const isHigh = () => element.classList.contains("high");
  return () => {
    const [{ notice }, advice] = [state, captionedAdvice()];
    if (hasChanged(notice ?? advice, language(), hasRussianIndices())) {
      const words = currentWords();
      element.replaceChildren(...(words ? [make("p", "", ...words)] : []));
      if (notice && "key" in notice && notice.key === "refusal.looking") pulseWayOn();
    }
    const words = element.firstElementChild;
    if (!words || needsPlacing(words, table.appearance)) element.classList.remove("high");
    if (words && !isHigh() && table.hasNoRoomAt(words.getBoundingClientRect()))
      coverHeader(element);
    // A button that lies under the notice must not be reached by the keys either.
    find("#language").style.visibility = isHigh() ? "hidden" : "";
  };
}

/**
 * Moves the notice over the header, where it hides no card.
 * @param {HTMLElement} notice
 */
function coverHeader(notice) {
  const { left, top, width } = find("header").getBoundingClientRect();
  for (const [name, value] of Object.entries({ left, top, width })) {
    notice.style.setProperty(`--${name}`, `${value}px`);
  }
  notice.classList.add("high");
}

/** Returns the notice, or else the caption of the move that is pointed out. */
function currentWords() {
  const [{ notice }, advice] = [state, captionedAdvice()];
  const russian = hasRussianIndices();
  if (notice && "error" in notice) return errorWords(notice.error, russian);
  if (notice) {
    const { key, values, offer } = notice;
    if (!offer) return phrase(key, values);
    const link = button("link", text(offer.label), offer.accept);
    return [make("span", "sentence", text(key, values)), " ", link];
  }
  if (!advice) return null;
  const words = make("span", "", ...adviceInWords(advice, russian));
  if (advice.made > 0) return [words];
  const idea = advice.hint?.idea;
  const link = idea
    ? button("link", text("hint.idea", { idea: text(`idea.${idea}`) }), () => readAbout(idea))
    : button("link", text("hint.more"), COMMANDS.coach);
  return [words, " ", link];
}

/** Returns the advice that this line captions. The playback's panel captions its own. */
const captionedAdvice = () => (state.coach.playback ? null : shownAdvice());

/** Pulses the timeline's main button, after the player has tried to move in a past position. */
const pulseWayOn = () => find("#timeline-main").animate({ scale: [1, 1.08, 1] }, PULSE_MS);
