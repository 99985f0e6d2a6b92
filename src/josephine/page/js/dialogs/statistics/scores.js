/** The scores of the latest games, as bars, and which way they are going. */

import { make, withAttributes } from "../../dom.js";
import { formatNumber, text } from "../../words/messages.js";

/** @import {Trend} from "../../wire.js" */

// A change of fewer cards than this is called steady.
const LEAST_CHANGE = 3;

/**
 * @param {number[]} scores
 * @param {Trend | null} trend
 * @param {number} cards A win's score.
 */
export function scoreChart(scores, trend, cards) {
  if (scores.length === 0) return "";
  const bars = scores.map((score) => {
    const bar = withAttributes(make("i", score === cards ? "full" : ""), { title: String(score) });
    bar.style.height = `${(100 * score) / cards}%`;
    return bar;
  });
  const label = text("scores.list", { scores: scores.join(", ") });
  return make(
    "div",
    "scores",
    make("h3", "", text("scores.title")),
    withAttributes(make("div", "", ...bars), { role: "img", "aria-label": label }),
    trend ? make("small", "", inWords(trend)) : "",
  );
}

/** @param {Trend} trend */
function inWords({ games, latest, before }) {
  const way = Math.abs(latest - before) < LEAST_CHANGE ? "steady" : latest > before ? "up" : "down";
  const [now, then] = [latest, before].map((score) => formatNumber(Math.round(score)));
  return text(`scores.${way}`, { count: games, latest: now, before: then });
}
