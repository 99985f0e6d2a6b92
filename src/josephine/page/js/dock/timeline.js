/** Looking through the game's history, with bookmarks. */

import { changeWatch, find, make, setText, withAttributes } from "../dom.js";
import { button } from "../ui/controls.js";
import { text } from "../ui/messages.js";

/** @import {Lookback} from "../game/lookback.js" */
/** @import {Session} from "../game/session.js" */

const STEP_MS = 650;

export class Timeline {
  #panel = find("#timeline");
  /** @type {HTMLInputElement} */
  #slider = find("#timeline input");
  /** @type {string | null} The game's moment that the bookmarks were fetched for. */
  #moment = null;
  #hasChanged = changeWatch();
  #timer = 0;
  #session;
  #lookback;
  #onClosed;

  /**
   * @param {Session} session
   * @param {Lookback} lookback
   * @param {() => void} onClosed
   */
  constructor(session, lookback, onClosed) {
    this.#onClosed = onClosed;
    this.#session = session;
    this.#lookback = lookback;
    this.#slider.addEventListener("input", () => this.#scrubTo(this.#slider.valueAsNumber));
    const controls = {
      "#timeline-back": () => this.#scrubTo(lookback.step - 1),
      "#timeline-forward": () => this.#scrubTo(lookback.step + 1),
      "#timeline-run": () => (this.#timer ? this.#scrubTo(lookback.step) : this.#run()),
      "#timeline-mark": () =>
        lookback.look(lookback.step, { marked: !lookback.bookmarks.includes(lookback.step) }),
      "#timeline .primary": () => {
        lookback.playFromHere();
        this.close();
      },
      "#timeline .close": () => this.close(),
    };
    for (const [selector, act] of Object.entries(controls)) {
      find(selector).addEventListener("click", act);
    }
  }

  get isOpen() {
    return !this.#panel.hidden;
  }

  get isReplaying() {
    return this.isOpen && this.#session.isLooking;
  }

  toggle() {
    if (this.isOpen) this.close();
    else this.#open();
  }

  /** Runs through the game from its start. */
  replay() {
    this.#open();
    this.#run(0);
  }

  close() {
    if (!this.isOpen) return;
    this.#panel.hidden = true;
    this.pause();
    this.#lookback.leave();
    this.#onClosed();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  update() {
    const { game, moment } = this.#session;
    if (!this.isOpen || !game) return;
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.pause();
      this.#lookback.look(game.moves);
    }
    const { step, bookmarks } = this.#lookback;
    const place = text("timeline.place", { number: step, total: game.steps });
    setText(find("#timeline-place"), place);
    withAttributes(this.#slider, { max: String(game.steps), "aria-valuetext": place });
    this.#slider.valueAsNumber = step;
    find("#timeline-mark").setAttribute("aria-pressed", String(bookmarks.includes(step)));
    find("#timeline-run").setAttribute("aria-pressed", String(this.#timer !== 0));
    this.#drawBookmarks(bookmarks, game.steps);
  }

  #open() {
    this.#panel.hidden = false;
    this.#moment = this.#session.moment;
    this.#lookback.bookmarks = [];
    this.#lookback.look(this.#lookback.step);
    this.#slider.focus();
  }

  #run(from = this.#lookback.step) {
    const last = this.#session.game?.steps ?? 0;
    this.#timer = setInterval(() => {
      if (this.#lookback.step + 1 >= last) this.pause();
      this.#lookback.look(this.#lookback.step + 1);
    }, STEP_MS);
    this.#lookback.look(from === last ? 0 : from);
  }

  /** @param {number} step */
  #scrubTo(step) {
    this.pause();
    this.#lookback.look(step);
  }

  /**
   * @param {number[]} bookmarks
   * @param {number} last
   */
  #drawBookmarks(bookmarks, last) {
    if (!this.#hasChanged(bookmarks.join(), last, document.documentElement.lang)) return;
    const ticks = bookmarks.map((step) => {
      const tick = make("i", "");
      tick.style.left = `${(100 * step) / (last || 1)}%`;
      return tick;
    });
    const chips = bookmarks.map((number) => {
      const chip = button("button", String(number), () => this.#scrubTo(number));
      return withAttributes(chip, { "aria-label": text("timeline.bookmark", { number }) });
    });
    find("#timeline-ticks").replaceChildren(...ticks);
    find("#timeline-marks").replaceChildren(...chips);
  }
}
