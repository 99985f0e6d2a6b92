/** The bar: what is being played, the move count, the clock and the controls. */

import { find, setText } from "../dom.js";
import { formatTime } from "../game/clock.js";
import { text } from "./messages.js";

/** @import {Snapshot} from "../game/types.js" */

/** @param {{deal: string | null, level: string | null, daily: string | null}} game */
export function dealInWords({ deal, level, daily }) {
  if (daily) return text("picker.daily");
  if (!deal) return text("bar.layout");
  const number = text("bar.deal", { number: deal });
  return level ? `${number} · ${text(`level.${level}`).toLowerCase()}` : number;
}

/** @param {Snapshot} game */
const detailsOf = (game) => (game.lesson ? text("menu.tutorial") : dealInWords(game));

/** @param {Snapshot} game */
export const gameTitle = (game) => `${text(`variant.${game.variant}.name`)} · ${detailsOf(game)}`;

/** @param {Snapshot} game */
export function showGame(game) {
  setText(find("title"), gameTitle(game));
  setText(find("#game-name"), text(`variant.${game.variant}.name`));
  const assisted = game.assisted ? ` · ${text("bar.assisted")}` : "";
  setText(find("#game-deal"), detailsOf(game) + assisted);
  find('[data-action="hint"]').toggleAttribute("disabled", game.status === "won");
  find('[data-action="coach"]').toggleAttribute("disabled", game.status === "won");
  setText(find("#game-rule"), text(`variant.${game.variant}.line`));
  setText(find("#moves"), String(game.moves));
  find("#field").classList.toggle("untouched", game.moves === 0 && !game.lesson);
}

/** @param {{canUndo: boolean, canRedo: boolean}} history */
export function showHistory({ canUndo, canRedo }) {
  find('[data-action="undo"]').toggleAttribute("disabled", !canUndo);
  find('[data-action="redo"]').toggleAttribute("disabled", !canRedo);
  find('[data-action="restart"]').toggleAttribute("disabled", !canUndo);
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
    button.addEventListener("click", (event) => {
      button.closest("dialog")?.close();
      // A double click should deal once.
      if (name !== "new" || /** @type {MouseEvent} */ (event).detail < 2) commands[name]();
    });
  }
}
