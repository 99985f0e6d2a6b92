/** What a game is called: its variant, its deal and its level. */

import { dateOf } from "../game/time.js";
import { formatDate, text } from "./messages.js";
import { puzzleName } from "./puzzles.js";
import { variantName } from "./variants.js";

/** @import {Snapshot, VariantView} from "../wire.js" */

/**
 * @param {string} day As 2026-12-25. Another year than this one is named.
 * @param {"short" | "long"} [month]
 */
export function formatDay(day, month = "short") {
  const date = dateOf(day);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return formatDate(date, { day: "numeric", month, year });
}

/**
 * @param {{deal: string | null, level: string | null, daily: string | null}} game
 * @param {string} [mark] Such as "with the coach". It replaces the level, since a phone has no room
 *   for both.
 */
export function dealInWords(game, mark) {
  const { deal, daily, level } = game;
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
export function gameDetails(game, mark) {
  if (game.puzzle) return puzzleName(game.puzzle);
  return game.lesson ? text("menu.tutorial") : dealInWords(game, mark);
}

/**
 * @param {Snapshot} game
 * @param {VariantView} variant
 */
export const gameTitle = (game, variant) => `${variantName(variant)} · ${gameDetails(game)}`;
