/** What the player sees at a win, at a dead end, or when the coach has played the game out. */

import { dismissDeadEnd } from "../actions/commands.js";
import { changeWatch, find, onClick, setText } from "../dom.js";
import { isOwnWin, outcomeOf } from "../game/outcome.js";
import { formatTime } from "../game/time.js";
import { currentVariant, hasCoachPanel, hasLanded, showsOtherStep } from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";

/** @import {Score, Snapshot} from "../wire.js" */
/** @import {Table} from "../table/table.js" */

/**
 * An ending appears once the cards have landed, and goes as soon as it is no longer true.
 * @param {Table} table
 */
export function endingPanels(table) {
  const [win, deadEnd, watched] = [find("#win"), find("#dead-end"), find("#watched")];
  const ringHasChanged = changeWatch();
  onClick(".close", dismissDeadEnd, deadEnd);

  /** @param {Snapshot} game */
  function showWin(game) {
    const isArriving = Boolean(win.hidden);
    drawWinWords(game);
    win.hidden = false;
    if (!ringHasChanged(table.appearance)) return;
    win.style.setProperty("--inside", `${table.celebrate(find("#ring"), isArriving)}px`);
  }

  function hideWin() {
    win.hidden = true;
    if (ringHasChanged(null)) find("#ring").replaceChildren();
  }

  return () => {
    const { game } = state;
    if (!game) return;
    const hasRoom = !hasCoachPanel() && !state.isViewing && !showsOtherStep() && !game.puzzle;

    if (outcomeOf(game) !== "stuck" || state.isDeadEndDismissed || !hasRoom) deadEnd.hidden = true;
    else if (hasLanded()) showDeadEnd(deadEnd, game);

    watched.hidden = !(game.watched && hasLanded() && hasRoom);
    if (game.watched) showScore(watched, game.score);

    if (outcomeOf(game) !== "won" || game.watched || game.puzzle || showsOtherStep()) hideWin();
    else if (hasLanded()) showWin(game);
  };
}

/**
 * @param {HTMLElement} panel
 * @param {Snapshot} game
 */
function showDeadEnd(panel, game) {
  const hasCoach = currentVariant()?.coach;
  setText(find("p", panel), text(`ending.${game.status}`));
  showScore(panel, game.score);
  find("#dead-end-coach").hidden = !hasCoach;
  find("#dead-end-note").hidden = !hasCoach || game.assisted;
  panel.hidden = false;
}

/** @param {Snapshot} game */
function drawWinWords(game) {
  const isTheirs = isOwnWin(game);
  const figures = { count: game.moves, time: formatTime(game.elapsed_ms) };
  setText(find("#win h2"), text(isTheirs ? "ending.won" : "ending.solved"));
  setText(find("#win p"), text(isTheirs ? "ending.result" : "ending.moves", figures));
  setText(find("#win-score"), game.score && isTheirs ? text("ending.score", game.score) : "");
  find("#win .button").hidden = game.lesson !== null;
  find("#win-assisted").hidden = !game.assisted;
  find("#win-uncounted").hidden = game.lesson !== null || !(game.practice || game.deal === null);
}

/**
 * @param {HTMLElement} panel
 * @param {Score | null} score
 */
function showScore(panel, score) {
  const element = find(".score", panel);
  element.hidden = !score;
  if (!score) return;
  setText(find("b", element), text("ending.score", score));
  setText(find("small", element), text("ending.best", score));
  element.style.setProperty("--home", `${(100 * score.home) / score.cards}%`);
  element.style.setProperty("--best", `${(100 * score.best) / score.cards}%`);
}
