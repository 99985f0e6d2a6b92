/** The tutorial. Its lessons are games on the server, which says how far each has got. */

import { find, setText } from "../dom.js";
import { text } from "../ui/messages.js";

/** @import {Session} from "../game/session.js" */
/** @import {Ghost} from "../table/ghosts.js" */
/** @import {Preferences} from "../ui/settings.js" */

const TAKE_BACK_MS = 1400;

export class Tutorial {
  #panel = find("#tutorial");
  #offer = find("#welcome");
  /** @type {string | null} The moment at which it is on offer. */
  #offeredAt = null;
  /** @type {string | null} */
  #strayedAt = null;
  /** @type {string | null} */
  #cameFrom = null;
  #session;

  /**
   * @param {Session} session
   * @param {Preferences} settings
   * @param {(action: string, body: object) => unknown} openGame
   */
  constructor(session, settings, openGame) {
    this.#session = session;
    for (const answer of this.#offer.querySelectorAll("button")) {
      answer.addEventListener("click", () => {
        this.#offeredAt = null;
        settings.change({ tutorial_seen: true });
      });
    }
    find("#tutorial-skip").addEventListener("click", () =>
      openGame("resume", { id: this.#cameFrom }),
    );
    find("#tutorial-next").addEventListener("click", () => {
      const { number = 0, count = 0 } = session.game?.lesson ?? {};
      if (number < count) openGame("lesson", { number: number + 1 });
      else openGame("resume", { id: this.#cameFrom });
    });
  }

  /** @returns {Ghost[]} */
  get ghosts() {
    const move = this.#session.game?.lesson?.move;
    return move ? [{ move, tone: "hint" }] : [];
  }

  /** The offer goes with the first move. */
  offer() {
    this.#offeredAt = this.#session.moment;
  }

  /** @param {boolean} hasRoom */
  update(hasRoom) {
    const { game, moment } = this.#session;
    this.#offer.hidden = !(hasRoom && moment && moment === this.#offeredAt);
    this.#panel.hidden = !game?.lesson;
    if (game && !game.lesson && !this.#session.isLooking) this.#cameFrom = game.id;
    if (!game?.lesson) return;

    const { name, number, count, stage, move } = game.lesson;
    const isDone = stage !== null && move === null;
    setText(find("h2", this.#panel), `${number}/${count} · ${text(`tutorial.${name}`)}`);
    setText(
      find("p", this.#panel),
      text(stage === null ? "tutorial.strayed" : `tutorial.${name}.${stage}`),
    );
    setText(find("#tutorial-next"), text(number < count ? "tutorial.next" : "tutorial.finish"));
    find("#tutorial-next").hidden = !isDone;
    find("#tutorial-skip").hidden = isDone && number === count;
    if (stage !== null || !moment || moment === this.#strayedAt) return;
    this.#strayedAt = moment;
    setTimeout(() => moment === this.#session.moment && this.#session.travel("undo"), TAKE_BACK_MS);
  }
}
