/** The result of a won daily, which its medal opens. */

import { shareWonGame } from "../../actions/rewards.js";
import { make } from "../../dom.js";
import { formatTime } from "../../game/time.js";
import { button } from "../../widgets/controls.js";
import { text } from "../../words/messages.js";
import { mannerWords } from "../../words/results.js";

/** @import {DailyResult} from "../../wire.js" */

/**
 * @param {DailyResult} result
 * @param {() => void} playAgain
 */
export function wonDaily(result, playAgain) {
  const { game, medal, won_ms, won_moves, hints, late } = result;
  const figures =
    won_ms !== null && text("ending.result", { count: won_moves ?? 0, time: formatTime(won_ms) });
  const manner = mannerWords(result, { hints, award: { late } });
  const choices = make(
    "div",
    "choices",
    button("button", text("today.again"), playAgain),
    button("button primary", text("menu.share"), () => game && shareWonGame(game)),
  );
  return [
    make("b", "", text(`medal.${medal}.won`)),
    make("p", "", figures ? `${figures}, ${manner}` : manner),
    choices,
    make("small", "", text("today.again.note")),
  ];
}
