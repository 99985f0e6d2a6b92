/** The review: a strip of the game to move along, with the move that lost it on the table. */

import { find, setText } from "../dom.js";
import { text } from "../ui/messages.js";
import { findingsInWords } from "./words.js";

/** @import {Session} from "../game/session.js" */
/** @import {Review} from "../game/types.js" */
/** @import {Ghost} from "../table/ghosts.js" */

export class ReviewPanel {
  #panel = find("#review");
  /** @type {HTMLInputElement} */
  #slider = find("#review input");
  /** @type {Review | null} */
  #review = null;
  /** @type {number | null} Where the table is to go, once it is free to. */
  #heading = null;
  #wordedFor = "";
  #session;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#slider.addEventListener("input", () => {
      this.#heading = this.#slider.valueAsNumber;
      onChange();
    });
    find(".close", this.#panel).addEventListener("click", () => {
      this.#heading = this.#review?.last ?? null;
      this.#review = null;
      onChange();
    });
    find(".primary", this.#panel).addEventListener("click", () => {
      this.#review = null;
      onChange();
    });
  }

  get isOpen() {
    return this.#review !== null;
  }

  /** @returns {Ghost[]} */
  get ghosts() {
    const turning = this.#review?.turning;
    if (!turning || this.#session.game?.moves !== this.#review?.last_winnable) return [];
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
    this.#heading = last_winnable < 0 ? null : last_winnable;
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
  }

  close() {
    this.#review = null;
    this.#heading = null;
  }

  /** @param {boolean} russian The letters on the cards. */
  update(russian) {
    const heading = this.#heading;
    if (heading !== null && !this.#session.saving) {
      this.#heading = null;
      this.#session.goTo(heading);
    }
    const review = this.#review;
    this.#panel.hidden = !review;
    if (!review || !this.#session.game) return;

    const wording = `${document.documentElement.lang} ${russian}`;
    if (wording !== this.#wordedFor) {
      find("#review-findings").replaceChildren(...findingsInWords(review, russian));
    }
    this.#wordedFor = wording;
    if (this.#session.saving) return;
    const number = this.#session.game.moves;
    const verdict =
      number <= review.last_winnable ? "winnable" : number < review.first_lost ? "unknown" : "lost";
    const when = text(number ? "review.after" : "review.start", { number });
    const place = text(`review.place.${verdict}`, { when });
    this.#slider.valueAsNumber = number;
    this.#slider.setAttribute("aria-valuetext", place);
    setText(find("#review-place"), place);
  }
}
