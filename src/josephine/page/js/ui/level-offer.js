/** The offer of another level, at the end of a game or on dealing the next. */

import { find, setText } from "../dom.js";
import { text } from "./messages.js";

/** @import {Api} from "../game/api.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Level} from "../game/types.js" */

/** @typedef {{level: Level, after: "losses" | "wins", games: number}} Offer */

export class LevelOffer {
  #panel = find("#level-offer");
  /** @type {Offer | null} */
  #offer = null;
  /** @type {string | null} It stands until the table changes. */
  #moment = null;
  #api;
  #session;
  #onChange;

  /**
   * @param {Api} api
   * @param {Session} session
   * @param {(level: Level) => unknown} accept
   * @param {() => void} onChange
   */
  constructor(api, session, accept, onChange) {
    this.#api = api;
    this.#session = session;
    this.#onChange = onChange;
    find(".link", this.#panel).addEventListener("click", () => {
      if (this.#offer) accept(this.#offer.level);
    });
    for (const answer of this.#panel.querySelectorAll("button")) {
      answer.addEventListener("click", () => {
        this.#offer = null;
        onChange();
      });
    }
  }

  /** The server gives each offer once. */
  async ask() {
    const { game, moment } = this.#session;
    if (!game?.level || game.daily || !moment) return;
    // An offer is not worth an error message.
    const offer = await this.#api.request(`games/${game.id}/level-offer`, {}).catch(() => null);
    if (!offer) return;
    this.#offer = offer;
    this.#moment = moment;
    this.#onChange();
  }

  /** @param {boolean} hasRoom */
  update(hasRoom) {
    const offer = hasRoom && this.#moment === this.#session.moment ? this.#offer : null;
    this.#panel.hidden = !offer;
    if (!offer) return;
    setText(find("p", this.#panel), text(`offer.${offer.after}`, { count: offer.games }));
    setText(find(".link", this.#panel), text(`offer.${offer.level}`));
  }
}
