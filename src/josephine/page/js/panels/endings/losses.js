/** What the player sees at a dead end, or when the coach has played the game out. */

import { find, make, setText } from "../../dom.js";
import { outcomeOf } from "../../game/outcome.js";
import { currentVariant, hasCoachPanel, hasLanded, isSaving } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { phrase, text } from "../../words/messages.js";

/** @import {Score, Snapshot} from "../../wire.js" */

/** Shows an ending once the cards have landed, and hides it as soon as a gesture changes the game. */
export function lossPanels() {
  const [deadEnd, watched] = [find("#dead-end"), find("#watched")];

  return () => {
    const { game } = state;
    if (!game) return;
    const hasRoom = !hasCoachPanel() && !state.play.isViewing && !game.puzzle;

    if (outcomeOf(game) !== "stuck" || isSaving() || !hasRoom) deadEnd.hidden = true;
    else if (hasLanded()) showDeadEnd(deadEnd, game);

    watched.hidden = !(game.watched && hasLanded() && hasRoom);
    if (game.watched) showScore(watched, game.score);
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
  for (const name of ["rescue", "review"]) find(`[data-offer="${name}"]`, panel).hidden = !hasCoach;
  panel.hidden = false;
}

/**
 * @param {HTMLElement} panel
 * @param {Score | null} score
 */
function showScore(panel, score) {
  const element = find(".score", panel);
  element.hidden = !score;
  if (!score) return;
  const lead = find("b", element);
  if (lead.textContent !== text("ending.score", score)) {
    const home = make("strong", "", String(score.home));
    lead.replaceChildren(...phrase("ending.score", { home, cards: score.cards }));
  }
  setText(find("small", element), text("ending.best", score));
  element.style.setProperty("--home", `${(100 * score.home) / score.cards}%`);
  element.style.setProperty("--best", `${(100 * score.best) / score.cards}%`);
}
