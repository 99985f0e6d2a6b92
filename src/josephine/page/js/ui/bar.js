/** The bar: what is being played, the move count, the clock and the controls. */

import { find, setText } from "../dom.js";
import { formatTime } from "../game/clock.js";
import { levelOf } from "../game/levels.js";
import { formatDate, text } from "./messages.js";

/** @import {Snapshot} from "../game/types.js" */

/** @param {string} day As 2026-12-25. Another year than this one is named. */
function formatDay(day) {
  const date = new Date(`${day}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return formatDate(date, { day: "numeric", month: "short", year });
}

/**
 * @param {{deal: string | null, level: string | null, daily: string | null}} game
 * @param {string} [mark] It takes the level's place, since a phone has no room for both.
 */
export function dealInWords(game, mark) {
  const { deal, daily } = game;
  const level = levelOf(game);
  const name = daily
    ? text("bar.daily", { date: formatDay(daily) })
    : text(deal ? "bar.deal" : "bar.layout", { number: deal ?? "" });
  const detail = mark ?? (level && text(`level.${level}`).toLowerCase());
  return detail ? `${name} · ${detail}` : name;
}

/**
 * @param {Snapshot} game
 * @param {string} [mark]
 */
const detailsOf = (game, mark) => (game.lesson ? text("menu.tutorial") : dealInWords(game, mark));

/** @param {Snapshot} game */
export const gameTitle = (game) => `${text(`variant.${game.variant}.name`)} · ${detailsOf(game)}`;

/**
 * @param {Snapshot} game
 * @param {number} moves That lead to the position on the table.
 */
export function showGame(game, moves) {
  setText(find("title"), gameTitle(game));
  setText(find("#game-name"), text(`variant.${game.variant}.name`));
  const mark = game.practice ? "bar.practice" : game.assisted && "bar.assisted";
  setText(find("#game-deal"), detailsOf(game, mark ? text(mark) : undefined));
  setText(find("#game-rule"), text(`variant.${game.variant}.line`));
  setText(find("#moves"), String(moves));
  find("#field").classList.toggle("untouched", game.moves === 0 && moves === 0 && !game.lesson);
}

/** @param {Record<string, boolean>} usable By action. */
export function showUsable(usable) {
  for (const [action, isUsable] of Object.entries(usable)) {
    find(`[data-action="${action}"]`).toggleAttribute("disabled", !isUsable);
  }
}

/** @param {number} milliseconds */
export function showTime(milliseconds) {
  setText(find("#clock"), formatTime(milliseconds));
}

/**
 * Buttons name their command in `data-action`, or in `data-offer` outside the bar.
 * @param {Record<string, () => unknown>} commands
 */
export function bindCommands(commands) {
  for (const button of document.querySelectorAll("[data-action], [data-offer]")) {
    const name = button.getAttribute("data-action") ?? button.getAttribute("data-offer") ?? "";
    button.addEventListener("click", () => {
      button.closest("dialog")?.close();
      commands[name]();
    });
  }
}
