/** The hint, and the help that knows the stock. One thing is asked or shown at a time. */

import { announce } from "../access/announcer.js";
import { pileName } from "../access/names.js";
import { changeWatch, find, setText } from "../dom.js";
import { dismissibleDialog } from "../ui/dialog.js";
import { phrase, text } from "../ui/messages.js";
import { OutlookBadge } from "./outlook.js";
import { Playback } from "./playback.js";
import { Questions } from "./questions.js";
import { ReviewPanel } from "./review.js";
import { hintInWords, moveInWords } from "./words.js";

/** @import {Api} from "../game/api.js" */
/** @import {Lookback} from "../game/lookback.js" */
/** @import {Session} from "../game/session.js" */
/** @import {Hint, Outlook, Review, ShownMove} from "../game/types.js" */
/** @import {Ghost} from "../table/ghosts.js" */
/** @import {Stage} from "../table/stage.js" */
/** @import {Notice} from "../ui/notice.js" */
/** @import {Preferences} from "../ui/settings.js" */
/** @import {Question, Waiting} from "./questions.js" */

export class Coach {
  /** Not in a lesson, a replay or a game that is won. */
  isOnCall = true;
  #menu = dismissibleDialog("#coach");
  #working = find("#working");
  /** @type {HTMLInputElement} */
  #live = find("#coach input");
  /** @type {{move: ShownMove, words: () => (string | Node)[], moment: string | null} | null} */
  #pointed = null;
  #captionChanged = changeWatch();
  /** @type {string | undefined} The game that the player last moved in, or asked to have checked. */
  #inPlay;
  /** @type {object | null} Stands for the question that the player is waiting on. */
  #awaited = null;
  #api;
  #session;
  #stage;
  #settings;
  #notice;
  #onChange;
  #questions;
  #outlook;
  #playback;
  #review;

  /**
   * @param {Api} api
   * @param {Session} session
   * @param {Lookback} lookback
   * @param {Stage} stage
   * @param {Preferences} settings
   * @param {Notice} notice
   * @param {() => void} onChange
   */
  constructor(api, session, lookback, stage, settings, notice, onChange) {
    this.#api = api;
    this.#session = session;
    this.#stage = stage;
    this.#notice = notice;
    this.#onChange = onChange;
    this.#questions = new Questions(api, session, (error) => notice.explain(error, this.#russian));
    this.#settings = settings;
    this.#outlook = new OutlookBadge(this.#questions, session, onChange);
    this.#playback = new Playback(session, () => this.#winningMove(), onChange);
    this.#review = new ReviewPanel(session, lookback);
    find(".close", this.#working).addEventListener("click", () => this.dismiss());
    this.#live.addEventListener("change", () => {
      this.#outlook.forget();
      settings.change({ live_outlook: this.#live.checked });
      this.noteMove();
      onChange();
    });
  }

  /**
   * @param {() => void} makeWay Called before each of them.
   * @returns {Record<string, () => void>}
   */
  commands(makeWay) {
    /** @param {() => unknown} act */
    const afresh = (act) => () => {
      if (!this.#api.online || !this.isOnCall) return;
      makeWay();
      this.#clear();
      act();
      this.#onChange();
    };
    return {
      coach: () => this.#api.online && this.isOnCall && this.#menu.showModal(),
      hint: afresh(() => this.#hint()),
      outlook: afresh(() => this.#outlook.ask()),
      show: afresh(() => this.#showMove()),
      watch: afresh(async () => (await this.#winningMove()) && this.#playback.start()),
      rescue: afresh(() => this.#rescue()),
      review: afresh(() => this.#openReview()),
    };
  }

  get reviewing() {
    return this.#review.isOpen;
  }

  get hasPanel() {
    return this.#review.isOpen || this.#playback.isOpen || !this.#working.hidden;
  }

  /** @returns {Ghost[]} */
  get ghosts() {
    return this.#pointed ? [{ move: this.#pointed.move, tone: "hint" }] : this.#review.ghosts;
  }

  /** Has the server load the solver, so that the first question need not wait for it. */
  wake() {
    this.#api.request("wake", {});
  }

  /** The player has reached for the table. */
  standBack() {
    this.#playback.pause();
    this.#review.close();
    this.#onChange();
  }

  withdrawHint() {
    this.#pointed = null;
    this.#onChange();
  }

  /** Checking every move marks a game as assisted, so it waits until the game is played. */
  noteMove() {
    this.#inPlay = this.#session.game?.id;
  }

  dismiss() {
    this.#clear();
    this.#onChange();
  }

  /** @param {(waiting: Waiting) => void} onWait */
  async solution(onWait) {
    this.dismiss();
    this.#awaited = {};
    const reply = await this.#questions.ask("solution", onWait);
    this.dismiss();
    return /** @type {{verdict: string, text: string | null} | undefined} */ (reply?.answer);
  }

  /**
   * @param {boolean} landed
   * @param {boolean} isAway The table shows another position than the game's.
   */
  update(landed, isAway) {
    const { game, moment } = this.#session;
    if (this.#pointed?.moment !== moment) this.#pointed = null;
    if (this.#captionChanged(this.#pointed, document.documentElement.lang, this.#russian)) {
      this.#notice.setCaption(this.#pointed?.words() ?? null);
    }
    this.#playback.update(landed);
    this.#review.update(this.#russian);
    const hasRoom = !this.hasPanel && this.isOnCall && !isAway;
    this.#live.checked = this.#settings.chosen.live_outlook;
    // Else switching it on at another device would mark the game that lies idle on this one.
    if (!this.#live.checked) this.#inPlay = undefined;
    this.#outlook.update(
      this.#live.checked && game?.status === "playing",
      hasRoom && !this.#awaited,
      game?.assisted || game?.id === this.#inPlay,
    );
  }

  get #russian() {
    return this.#stage.style.russian;
  }

  #clear() {
    this.#questions.withdraw();
    this.#awaited = null;
    this.#working.hidden = true;
    this.#pointed = null;
    this.#outlook.forget();
    this.#playback.close();
    this.#review.close();
  }

  /**
   * Shows progress if the answer is slow to come.
   * @param {Question} question
   */
  async #await(question) {
    const awaited = {};
    this.#awaited = awaited;
    const reply = await this.#questions.ask(question, ({ state, progress }) => {
      const bar = find("progress", this.#working);
      if (progress) bar.setAttribute("value", String(progress));
      else bar.removeAttribute("value");
      setText(find("p", this.#working), text(`working.${state}`));
      this.#working.hidden = false;
      this.#onChange();
    });
    if (this.#awaited === awaited) {
      this.#awaited = null;
      this.#working.hidden = true;
      // After the caller has acted on the reply.
      setTimeout(this.#onChange);
    }
    return reply;
  }

  /**
   * @param {ShownMove} move
   * @param {() => (string | Node)[]} words
   */
  #pointOut(move, words) {
    this.#pointed = { move, words, moment: this.#session.moment };
    this.#onChange();
    announce(text("say.route", { source: pileName(move.source), target: pileName(move.target) }));
  }

  async #hint() {
    const reply = await this.#await("hint");
    /** @type {Hint | null} */
    const hint = reply?.answer;
    if (hint) this.#pointOut(hint.move, () => hintInWords(hint, this.#russian));
    else if (reply) this.#notice.tell(phrase("hint.none"));
  }

  /** Says why, if there is none. */
  async #winningMove() {
    this.#notice.clear();
    /** @type {Outlook | undefined} */
    const outlook = (await this.#await("move"))?.answer;
    if (outlook?.verdict === "lost") {
      this.#playback.close();
      this.#notice.offer(text("show.lost"), text("coach.rescue"), () => this.#rescue());
    } else if (outlook && !outlook.move) {
      this.#notice.offer(text("show.unknown"), text("coach.rescue"), () => this.#rescue());
    }
    return outlook?.move ?? null;
  }

  async #showMove() {
    const move = await this.#winningMove();
    if (move)
      this.#pointOut(move, () => phrase("show.move", { move: moveInWords(move, this.#russian) }));
  }

  async #rescue() {
    /** @type {Review | undefined} */
    const found = (await this.#await("rescue"))?.answer;
    if (!found) return;
    const count = found.last - found.last_winnable;
    if (found.first_lost === 0) this.#notice.tell(phrase("review.never"));
    else if (found.last_winnable < 0) this.#notice.tell(phrase("rescue.none"));
    else if (count === 0) this.#notice.tell(phrase("review.alive"));
    else {
      this.#session.goTo(found.last_winnable);
      this.#notice.tell(phrase("rescue.done", { count }));
    }
  }

  async #openReview() {
    const reply = await this.#await("review");
    if (reply) this.#review.open(reply.answer);
  }
}
