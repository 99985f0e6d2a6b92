/** What the player sees at a win, at a dead end, or when the coach has played the game out. */

import { find, setText } from "../dom.js";
import { formatTime } from "../game/clock.js";
import { drawCelebration } from "../table/celebration.js";
import { text } from "./messages.js";

/** @import {Score, Snapshot} from "../game/types.js" */
/** @import {Stage} from "../table/stage.js" */

/** @param {Snapshot} game */
export const stateOf = ({ status }) =>
  status === "playing" || status === "won" ? status : "stuck";

/**
 * Not one that came finished in a link, or that the coach played out.
 * @param {Snapshot} game
 */
export const isOwnWin = ({ status, begun, lesson, watched }) =>
  status === "won" && !watched && (begun || lesson !== null);

export class Ending {
  #win = find("#win");
  #deadEnd = find("#dead-end");
  #watched = find("#watched");
  #dismissed = false;
  #ringDrawnFor = "";
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    find(".close", this.#deadEnd).addEventListener("click", () => {
      this.#dismissed = true;
      this.#deadEnd.hidden = true;
    });
  }

  /**
   * An ending appears once the cards have landed, and goes as soon as it is no longer true.
   * @param {Snapshot} game
   * @param {boolean} landed
   * @param {boolean} makeWay Something else needs the dead end's place.
   * @param {boolean} isAway The table shows another position.
   */
  update(game, landed, makeWay, isAway) {
    const won = stateOf(game) === "won" && !game.watched && !isAway;
    const stuck = stateOf(game) === "stuck";
    if (!stuck) this.#dismissed = false;

    if (!stuck || this.#dismissed || makeWay || isAway) this.#deadEnd.hidden = true;
    else if (landed) this.#showDeadEnd(game);

    this.#watched.hidden = !(game.watched && landed && !makeWay && !isAway);
    if (game.watched) showScore(this.#watched, game.score);

    if (!won) this.#hideWin();
    else if (landed) this.#showWin(game);
  }

  /** @param {Snapshot} game */
  #showDeadEnd(game) {
    setText(find("p", this.#deadEnd), text(`ending.${game.status}`));
    showScore(this.#deadEnd, game.score);
    find("#dead-end-note").hidden = game.assisted;
    this.#deadEnd.hidden = false;
  }

  /** @param {Snapshot} game */
  #showWin(game) {
    const isTheirs = isOwnWin(game);
    const figures = { count: game.moves, time: formatTime(game.elapsed_ms) };
    setText(find("h2", this.#win), text(isTheirs ? "ending.won" : "ending.solved"));
    setText(find("p", this.#win), text(isTheirs ? "ending.result" : "ending.moves", figures));
    setText(find("#win-score"), game.score && isTheirs ? text("ending.score", game.score) : "");
    find("#win .button").hidden = game.lesson !== null;
    find("#win-assisted").hidden = !game.assisted;
    find("#win-uncounted").hidden = game.lesson !== null || !(game.practice || game.deal === null);
    const look = JSON.stringify([this.#stage.size, this.#stage.style]);
    if (look === this.#ringDrawnFor) return;
    const arriving = this.#ringDrawnFor === "";
    this.#ringDrawnFor = look;
    this.#win.hidden = false;
    const inside = drawCelebration(find("#ring"), this.#stage, arriving);
    this.#win.style.setProperty("--inside", `${inside}px`);
  }

  #hideWin() {
    if (this.#win.hidden) return;
    this.#win.hidden = true;
    this.#ringDrawnFor = "";
    find("#ring").replaceChildren();
  }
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
