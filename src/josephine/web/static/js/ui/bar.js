/** The bar: what is being played, the move count, the clock and the controls. */

import { find, setText } from "../dom.js";
import { formatTime } from "../game/clock.js";
import { text } from "./messages.js";

/** @import {Snapshot} from "../game/types.js" */

/** @param {Snapshot} game */
export function showGame(game) {
  const name = text(`variant.${game.variant}.name`);
  const deal = game.deal ? text("bar.deal", { number: game.deal }) : "";
  setText(find("title"), `${name} · ${deal}`);
  setText(find("#game-name"), name);
  const details = [
    game.daily ? text("picker.daily") : deal,
    game.level && text(`level.${game.level}`).toLowerCase(),
    game.assisted && text("bar.assisted"),
  ];
  setText(find("#game-deal"), details.filter(Boolean).join(" · "));
  find('[data-action="hint"]').toggleAttribute("disabled", game.status === "won");
  find('[data-action="coach"]').toggleAttribute("disabled", game.status === "won");
  setText(find("#game-rule"), text(`variant.${game.variant}.line`));
  setText(find("#moves"), String(game.moves));
  find("#field").classList.toggle("untouched", game.moves === 0);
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
 * @param {Record<string, () => void>} commands
 */
export function bindCommands(commands) {
  for (const button of document.querySelectorAll("[data-action], [data-offer]")) {
    const name = button.getAttribute("data-action") ?? button.getAttribute("data-offer") ?? "";
    button.addEventListener("click", (event) => {
      // A double click should deal once.
      if (name !== "new" || /** @type {MouseEvent} */ (event).detail < 2) commands[name]();
    });
  }
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) return;
    // On a layout with no Latin letters, go by the key's place.
    const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.slice(3)).toLowerCase();
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    commands[letter === "z" && !event.shiftKey ? "undo" : "redo"]();
  });
}
