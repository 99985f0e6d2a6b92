/** What the player sees at a dead end, or when the coach has played the game out. */

import { dismissDeadEnd } from "../../actions/commands.js";
import { find, make, onClick, setText } from "../../dom.js";
import { outcomeOf } from "../../game/outcome.js";
import { currentVariant, hasCoachPanel, hasLanded, showsOtherStep } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { phrase, text } from "../../words/messages.js";

/** @import {Score, Snapshot} from "../../wire.js" */

/** An ending appears once the cards have landed, and goes as soon as it is no longer true. */
export function lossPanels() {
  const [deadEnd, watched] = [find("#dead-end"), find("#watched")];
  onClick(".close", dismissDeadEnd, deadEnd);

  return () => {
    const { game } = state;
    if (!game) return;
    const hasRoom = !hasCoachPanel() && !state.play.isViewing && !showsOtherStep() && !game.puzzle;

    if (outcomeOf(game) !== "stuck" || state.coach.isDeadEndDismissed || !hasRoom)
      deadEnd.hidden = true;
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
  find("#dead-end-coach").hidden = !hasCoach;
  find("#dead-end-note").hidden = !hasCoach || game.assisted;
  find('[data-offer="new"]', panel).classList.toggle("primary", !hasCoach);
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
