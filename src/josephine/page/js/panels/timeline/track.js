/** The timeline's scrubber, with its bookmarks, and a review's curve of chances and key moments. */

import { scrubTo } from "../../actions/lookback.js";
import { changeWatch, find, make, withAttributes } from "../../dom.js";
import { currentMoment, wantedStep } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { text } from "../../words/messages.js";
import { chanceInWords } from "../../words/review.js";

// A finger this near to a mark snaps to it. A drag snaps from nearer than a tap does.
const TAP_REACH_PX = 20;
const DRAG_REACH_PX = 6;

/** @returns {(last: number) => void} Draws the track of a game of that many steps. */
export function trackView() {
  const track = find("#timeline-track");
  /** @type {HTMLInputElement} */
  const slider = find("input", track);
  const [curveIsAnother, marksHaveChanged] = [changeWatch(), changeWatch()];
  followPointerAndKeys(slider);

  return (last) => {
    const [{ isOn, chances, findings }, { bookmarks }] = [state.review, state.timeline];
    const step = wantedStep();
    const place = text("timeline.place", { number: step, total: last });
    const spoken = chances ? `${place}. ${chanceInWords(chances[step])}` : place;
    withAttributes(slider, { max: String(last), "aria-valuetext": spoken });
    slider.valueAsNumber = step;
    track.classList.toggle("working", isOn && !findings);
    track.style.setProperty("--lost-from", shareOf(findings?.lost_from ?? last, last));
    placeAt(find("#timeline-cursor"), step, last);
    if (curveIsAnother(chances)) drawCurve(chances);
    if (marksHaveChanged(bookmarks.join(), findings, last, currentMoment())) drawMarks(last);
  };
}

/**
 * Scrubs with a finger or the mouse from anywhere on the track, which a slider on an iPhone does
 * not do by itself. The slider keeps its own keys, and Page Up and Page Down go from mark to mark.
 * @param {HTMLInputElement} slider
 */
function followPointerAndKeys(slider) {
  /** @type {number | null} Where the press began, while the pointer is down. */
  let pressedAt = null;
  slider.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    slider.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
    scrubTo(stepAt(event.clientX, TAP_REACH_PX));
  });
  slider.addEventListener("pointermove", ({ clientX }) => {
    if (pressedAt === null || Math.abs(clientX - pressedAt) < DRAG_REACH_PX) return;
    pressedAt = Number.POSITIVE_INFINITY;
    scrubTo(stepAt(clientX, DRAG_REACH_PX));
  });
  slider.addEventListener("lostpointercapture", () => {
    pressedAt = null;
  });
  slider.addEventListener("input", () => {
    if (pressedAt === null) scrubTo(slider.valueAsNumber);
  });
  slider.addEventListener("keydown", (event) => {
    const marks = markedSteps().sort((one, other) => one - other);
    const step = {
      PageUp: marks.find((mark) => mark > wantedStep()),
      PageDown: marks.filter((mark) => mark < wantedStep()).pop(),
    }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    scrubTo(step);
  });
}

const momentsShown = () => state.review.findings?.moments ?? [];

const markedSteps = () => [
  ...momentsShown().map(({ step }) => step - 1),
  ...state.timeline.bookmarks,
];

/**
 * Finds the step at that place in the window, or the nearest marked one within reach.
 * @param {number} x
 * @param {number} reach In pixels.
 */
function stepAt(x, reach) {
  const { left, width } = find("#timeline-plot").getBoundingClientRect();
  const stepsInPixel = (state.game?.steps ?? 0) / width;
  const exact = (x - left) * stepsInPixel;
  const distance = (/** @type {number} */ step) => Math.abs(step - exact);
  const near = markedSteps().filter((step) => distance(step) <= reach * stepsInPixel);
  return near.sort((one, other) => distance(one) - distance(other))[0] ?? Math.round(exact);
}

/** @type {(step: number, last: number) => string} */
const shareOf = (step, last) => `${(100 * step) / (last || 1)}%`;

/**
 * Puts an element at a step, and at the curve's height there.
 * @param {HTMLElement} element
 * @param {number} step
 * @param {number} last
 */
function placeAt(element, step, last) {
  element.style.left = shareOf(step, last);
  element.style.setProperty("--chance", String(state.review.chances?.[step] ?? 0.5));
  return element;
}

/** @param {number[] | null} chances */
function drawCurve(chances) {
  const curve = find("#timeline-curve");
  curve.toggleAttribute("hidden", !chances);
  if (!chances) return;
  // A game with no moves has one position, which is drawn as a level line.
  const heights = chances.length > 1 ? chances : [chances[0], chances[0]];
  const points = heights.map((chance, step) => `${step / (heights.length - 1)} ${1 - chance}`);
  find(".line", curve).setAttribute("d", `M${points.join("L")}`);
  find(".area", curve).setAttribute("d", `M0 1L${points.join("L")}L1 1Z`);
}

/** @param {number} last */
function drawMarks(last) {
  const ribbons = state.timeline.bookmarks.map((step) =>
    placeAt(make("i", "bookmark"), step, last),
  );
  const pins = momentsShown().map((moment, index) => {
    const pin = make("i", `pin ${moment.kind}`, String(index + 1));
    pin.classList.toggle("current", moment === currentMoment());
    return placeAt(pin, moment.step - 1, last);
  });
  // The moments come costliest first. Reversed, the costlier of two overlapping pins is on top.
  find("#timeline-marks").replaceChildren(...ribbons, ...pins.reverse());
}
