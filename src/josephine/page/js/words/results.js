/** A game's result in one line, which gives away no card and no move. */

import { isOwnWin, outcomeOf } from "../game/outcome.js";
import { formatTime } from "../game/time.js";
import { text } from "./messages.js";
import { formatDay } from "./titles.js";
import { variantName } from "./variants.js";

/** @import {Snapshot, VariantView, Win} from "../wire.js" */

/**
 * Returns a line such as "Josephine, 26 December, medium: won in 14:05, no hints".
 * @param {Snapshot} game
 * @param {VariantView} variant
 * @param {Win | null} win The win to tell of, if any.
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
 * Says what help a win took, and whether it was a second try or came late.
 * @param {{assisted: boolean, second_try: boolean}} game
 * @param {{hints: number, award: {late: boolean} | null} | null} win
 */
export function mannerWords({ assisted, second_try }, win) {
  const count = win?.hints ?? 0;
  const hints = win && text(count ? "share.hints" : "share.no_hints", { count });
  return listed(
    assisted ? text("share.assisted") : hints,
    second_try && text("share.second_try"),
    win?.award?.late && text("share.late"),
  );
}

/**
 * @param {Snapshot} game
 * @param {Win | null} win
 */
function outcomeWords(game, win) {
  const { score } = game;
  if (win || (isOwnWin(game) && !game.practice && !game.lesson)) {
    const won = text("share.won", { time: formatTime(win?.time.value ?? game.elapsed_ms) });
    return listed(won, mannerWords(game, win));
  }
  if (outcomeOf(game) !== "stuck" || !score) return text("share.invite");
  return listed(text("share.score", score), game.second_try && text("share.second_try"));
}

/** @param {...(string | false | null | undefined)} parts */
const listed = (...parts) => parts.filter(Boolean).join(", ");
