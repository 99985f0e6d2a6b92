/** The review: a strip of the game to move along, with the move that lost it on the table. */

import { find, setText } from "../dom.js";
import { text } from "../ui/messages.js";
import { findingsInWords } from "./words.js";

/** @import {Lookback} from "../game/lookback.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Review} from "../game/types.js" */
/** @import {Ghost} from "../table/ghosts.js" */

export class ReviewPanel {
  #panel = find("#review");
  /** @type {HTMLInputElement} */
  #slider = find("#review input");
  /** @type {Review | null} */
  #review = null;
  /** @type {string | null} */
  #moment = null;
  #wordedFor = "";
  #session;
  #lookback;

  /**
   * @param {Session} session
   * @param {Lookback} lookback
   */
  constructor(session, lookback) {
    this.#session = session;
    this.#lookback = lookback;
    this.#slider.addEventListener("input", () => lookback.look(this.#slider.valueAsNumber));
    find(".close", this.#panel).addEventListener("click", () => this.close());
    find(".primary", this.#panel).addEventListener("click", () => {
      lookback.playFromHere();
      this.close();
    });
  }

  get isOpen() {
    return this.#review !== null;
  }

  /** @returns {Ghost[]} */
  get ghosts() {
    const turning = this.#review?.turning;
    const shown = this.#lookback.away ?? this.#session.game?.moves;
    if (!turning || shown !== this.#review?.last_winnable) return [];
    return [
      { move: turning.played, tone: "lost" },
      { move: turning.better, tone: "winnable" },
    ];
  }

  /** @param {Review} review */
  open(review) {
    const { last, last_winnable, first_lost } = review;
    this.#review = review;
    this.#wordedFor = "";
    this.#slider.max = String(last);
    this.#moment = this.#session.moment;
    const lengths = {
      winnable: last_winnable + 1,
      unknown: first_lost - last_winnable - 1,
      lost: last + 1 - first_lost,
    };
    for (const [verdict, length] of Object.entries(lengths)) {
      const part = find(`#review-strip .${verdict}`);
      part.style.flexGrow = String(length);
      part.hidden = length === 0;
    }
    this.#lookback.look(last_winnable < 0 ? last : last_winnable);
    this.#slider.focus();
  }

  close() {
    if (!this.#review) return;
    this.#review = null;
    this.#lookback.leave();
  }

  /** @param {boolean} russian The letters on the cards. */
  update(russian) {
    if (this.#moment !== this.#session.moment) this.#review = null;
    const review = this.#review;
    this.#panel.hidden = !review;
    if (!review || !this.#session.game) return;

    const wording = `${document.documentElement.lang} ${russian}`;
    if (wording !== this.#wordedFor) {
      find("#review-findings").replaceChildren(...findingsInWords(review, russian));
    }
    this.#wordedFor = wording;
    const number = Math.min(this.#lookback.step, review.last);
    const verdict =
      number <= review.last_winnable ? "winnable" : number < review.first_lost ? "unknown" : "lost";
    const when = text(number ? "review.after" : "review.start", { number });
    const place = text(`review.place.${verdict}`, { when });
    this.#slider.valueAsNumber = number;
    this.#slider.setAttribute("aria-valuetext", place);
    setText(find("#review-place"), place);
  }
}
