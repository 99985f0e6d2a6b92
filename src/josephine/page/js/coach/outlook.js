/** "Can I still win?": the badge that answers, for the position on the table and no other. */

import { find, setText } from "../dom.js";
import { text } from "../ui/messages.js";

/** @import {Session} from "../game/session.js" */
/** @import {Questions} from "./questions.js" */

export class OutlookBadge {
  #element = find("#outlook");
  /** @type {{moment: string | null, state: string} | null} */
  #asked = null;
  #questions;
  #session;
  #onChange;

  /**
   * @param {Questions} questions
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(questions, session, onChange) {
    this.#questions = questions;
    this.#session = session;
    this.#onChange = onChange;
  }

  async ask() {
    const asked = { moment: this.#session.moment, state: "thinking" };
    this.#asked = asked;
    /** @param {string} state */
    const show = (state) => {
      asked.state = state;
      this.#onChange();
    };
    const reply = await this.#questions.ask("outlook", ({ state }) => show(state));
    show(reply ? reply.answer.verdict : "unknown");
  }

  forget() {
    this.#asked = null;
  }

  /**
   * @param {boolean} live Whether to ask about every position.
   * @param {boolean} hasRoom
   * @param {boolean} mayAsk
   */
  update(live, hasRoom, mayAsk) {
    const { moment } = this.#session;
    if (this.#asked?.moment !== moment) this.forget();
    if (live && mayAsk && hasRoom && moment && !this.#asked && !document.hidden) this.ask();
    const state = this.#asked?.state ?? (mayAsk ? "thinking" : "waiting");
    this.#element.hidden = !(hasRoom && (live || this.#asked));
    this.#element.dataset.verdict = state;
    setText(find("p", this.#element), text(`outlook.${state}`));
  }
}
