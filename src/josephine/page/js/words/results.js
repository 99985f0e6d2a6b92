/** A game's result in one line, which gives away no card and no move. */

import { isOwnWin, outcomeOf } from "../game/outcome.js";
import { formatTime } from "../game/time.js";
import { text } from "./messages.js";
import { formatDay } from "./titles.js";
import { variantName } from "./variants.js";

/** @import {Snapshot, VariantView, Win} from "../wire.js" */

/**
 * As "Josephine, 26 December, medium: won in 14:05, no hints".
 * @param {Snapshot} game
 * @param {VariantView} variant
 * @param {Win | null} win
 */
export function resultLine(game, variant, win) {
  const { deal, daily, level } = game;
  const name = daily
    ? formatDay(daily, "long")
    : text(deal ? "share.deal" : "share.layout", { number: deal ?? "" });
  const parts = [variantName(variant), name, level && text(`level.${level}`).toLowerCase()];
  return `${parts.filter(Boolean).join(", ")}: ${outcomeWords(game, win)}`;
}

/**
 * The help that a win took, and whether it came late.
 * @param {Snapshot} game
 * @param {Win | null} win
 */
export function mannerWords({ assisted }, win) {
  const count = win?.hints ?? 0;
  const hints = win && text(count ? "share.hints" : "share.no_hints", { count });
  const words = [assisted ? text("share.assisted") : hints, win?.award?.late && text("share.late")];
  return words.filter(Boolean).join(", ");
}

/**
 * @param {Snapshot} game
 * @param {Win | null} win
 */
function outcomeWords(game, win) {
  const { score } = game;
  if (win || (isOwnWin(game) && !game.practice && !game.lesson)) {
    const won = text("share.won", { time: formatTime(win?.time.value ?? game.elapsed_ms) });
    return [won, mannerWords(game, win)].filter(Boolean).join(", ");
  }
  return outcomeOf(game) === "stuck" && score ? text("share.score", score) : text("share.invite");
}
