/** Looking through the game's history, with bookmarks. It changes nothing until told to. */

import { find, make, setText, withAttributes } from "../dom.js";
import { ApiError } from "../game/api.js";
import { button } from "../ui/controls.js";
import { text } from "../ui/messages.js";

/** @import {Api} from "../game/api.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Stage} from "../table/stage.js" */

const STEP_MS = 650;

export class Timeline {
  #panel = find("#timeline");
  /** @type {HTMLInputElement} */
  #slider = find("#timeline input");
  /** @type {number[]} */
  #bookmarks = [];
  /** @type {string | null} The game's moment that the slider belongs to. */
  #moment = null;
  /** @type {number | null} The step on the table, when that is not the game's own. */
  #away = null;
  #asking = false;
  #timer = 0;
  /** @type {(() => void) | null} */
  #onDismissed = null;
  #api;
  #session;
  #stage;
  #onChange;
  #onError;

  /**
   * @param {Api} api
   * @param {Session} session
   * @param {Stage} stage
   * @param {() => void} onChange
   * @param {(error: ApiError) => void} onError
   */
  constructor(api, session, stage, onChange, onError) {
    this.#api = api;
    this.#session = session;
    this.#stage = stage;
    this.#onChange = onChange;
    this.#onError = onError;
    this.#slider.addEventListener("input", () => this.#scrubTo(this.#step));
    const controls = {
      "#timeline-back": () => this.#scrubTo(this.#step - 1),
      "#timeline-forward": () => this.#scrubTo(this.#step + 1),
      "#timeline-run": () => (this.#timer ? this.#scrubTo(this.#step) : this.#run()),
      "#timeline-mark": () => this.#look({ marked: !this.#bookmarks.includes(this.#step) }),
      "#timeline .primary": () => this.#playFromHere(),
      "#timeline .close": () => this.toggle(),
    };
    for (const [selector, act] of Object.entries(controls)) {
      find(selector).addEventListener("click", act);
    }
  }

  /** Whether the table shows another position than the game's. */
  get isAway() {
    return this.#away !== null;
  }

  toggle() {
    const onDismissed = this.#onDismissed;
    if (this.#panel.hidden) this.#open();
    else this.close();
    onDismissed?.();
  }

  /** @param {() => void} onDismissed */
  replay(onDismissed) {
    this.#open();
    this.#onDismissed = onDismissed;
    this.#slider.valueAsNumber = 0;
    this.#run();
  }

  close() {
    if (this.#panel.hidden) return;
    this.#panel.hidden = true;
    this.#onDismissed = null;
    this.#pause();
    this.#show(null);
  }

  /** Points out the way on to a player who reaches for cards that are only being looked at. */
  beckon() {
    const resume = find(".primary", this.#panel);
    resume.focus();
    resume.animate({ scale: [1, 1.08, 1] }, 300);
  }

  update() {
    const { game, moment } = this.#session;
    if (this.#panel.hidden || !game) return;
    if (moment !== this.#moment) {
      this.#moment = moment;
      this.#away = null;
      this.#pause();
      this.#slider.max = String(game.steps);
      this.#slider.valueAsNumber = game.moves;
      this.#look();
    }
    const place = text("timeline.place", { number: this.#step, total: game.steps });
    setText(find("#timeline-place"), place);
    this.#slider.setAttribute("aria-valuetext", place);
    find("#timeline-mark").setAttribute(
      "aria-pressed",
      String(this.#bookmarks.includes(this.#step)),
    );
    find("#timeline-run").setAttribute("aria-pressed", String(this.#timer !== 0));
  }

  get #step() {
    return this.#slider.valueAsNumber;
  }

  #open() {
    this.#panel.hidden = false;
    this.#moment = null;
    this.#onChange();
    this.#slider.focus();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #run() {
    const last = Number(this.#slider.max);
    if (this.#step === last) this.#slider.valueAsNumber = 0;
    this.#timer = setInterval(() => {
      this.#slider.stepUp();
      if (this.#step === last) this.#pause();
      this.#look();
    }, STEP_MS);
    this.#look();
  }

  /** @param {number} step */
  #scrubTo(step) {
    this.#pause();
    this.#slider.valueAsNumber = step;
    this.#look();
    this.#onChange();
  }

  #playFromHere() {
    const step = this.#step;
    // The table shows that step already, and should not flick back in between.
    if (step !== this.#session.game?.moves) this.#away = null;
    this.#session.goTo(step);
    this.close();
  }

  /**
   * One request at a time: a fast drag skips the steps that it passes.
   * @param {{marked?: boolean}} [change]
   */
  async #look(change) {
    const { game, moment } = this.#session;
    if (!game || !moment || (this.#asking && !change)) return;
    const step = this.#step;
    this.#asking = true;
    try {
      const body = { revision: game.revision, step, ...change };
      const look = await this.#api.request(`games/${game.id}/look`, body);
      if (this.#panel.hidden || moment !== this.#session.moment) return;
      this.#drawBookmarks(look.bookmarks, game.steps);
      this.#show(step === game.moves ? null : look);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#onError(error);
    } finally {
      this.#asking = false;
      const hasMovedOn = step !== this.#step || moment !== this.#session.moment;
      if (hasMovedOn && !this.#panel.hidden) this.#look();
    }
  }

  /** @param {{step: number, piles: import("../game/types.js").Piles} | null} look */
  #show(look) {
    const piles = look?.piles ?? this.#session.game?.piles;
    const wasAt = this.#away;
    this.#away = look?.step ?? null;
    if (piles && this.#away !== wasAt) this.#stage.play([piles]);
    this.#onChange();
  }

  /**
   * @param {number[]} bookmarks
   * @param {number} last
   */
  #drawBookmarks(bookmarks, last) {
    const ticks = bookmarks.map((step) => {
      const tick = make("i", "");
      tick.style.left = `${(100 * step) / (last || 1)}%`;
      return tick;
    });
    find("#timeline-ticks").replaceChildren(...ticks);
    if (bookmarks.join() === this.#bookmarks.join()) return;
    this.#bookmarks = bookmarks;
    const chips = bookmarks.map((number) =>
      withAttributes(
        button("button", String(number), () => this.#scrubTo(number)),
        {
          "aria-label": text("timeline.bookmark", { number }),
        },
      ),
    );
    find("#timeline-marks").replaceChildren(...chips);
  }
}
