/** What the player sees at a win or a dead end. */

import { find, setText } from "../dom.js";
import { formatTime } from "../game/clock.js";
import { drawCelebration } from "../table/celebration.js";
import { text } from "./messages.js";

/** @import {Snapshot} from "../game/types.js" */
/** @import {Stage} from "../table/stage.js" */

/** @param {Snapshot} game */
export const stateOf = ({ status }) =>
  status === "playing" || status === "won" ? status : "stuck";

export class Ending {
  #win = find("#win");
  #deadEnd = find("#dead-end");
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
    const won = stateOf(game) === "won" && !isAway;
    const stuck = stateOf(game) === "stuck";
    if (!stuck) this.#dismissed = false;

    if (!stuck || this.#dismissed || makeWay || isAway) this.#deadEnd.hidden = true;
    else if (landed) this.#showDeadEnd(game);

    if (!won) this.#hideWin();
    else if (landed) this.#showWin(game);
  }

  /** @param {Snapshot} game */
  #showDeadEnd(game) {
    setText(find("p", this.#deadEnd), text(`ending.${game.status}`));
    this.#deadEnd.hidden = false;
  }

  /** @param {Snapshot} game */
  #showWin(game) {
    const time = formatTime(game.elapsed_ms);
    setText(find("p", this.#win), text("ending.result", { count: game.moves, time }));
    find("#win .button").hidden = game.lesson !== null;
    find("#win-assisted").hidden = !game.assisted;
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
