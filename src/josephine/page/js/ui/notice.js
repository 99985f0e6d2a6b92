/** The line that tells the player why something did not happen, or what a hint means. */

import { find, make } from "../dom.js";
import { button } from "./controls.js";
import { errorWords } from "./errors.js";

/** @import {ApiError} from "../game/api.js" */

const READING_MS = 6000;
const DECIDING_MS = 30000;

export class Notice {
  #element = find("#notice");
  /** @type {HTMLElement | null} Shown whenever there is nothing else to say. */
  #caption = null;
  #timer = 0;

  /**
   * @param {ApiError} error
   * @param {boolean} russianIndices
   */
  explain(error, russianIndices) {
    this.tell(errorWords(error, russianIndices));
  }

  /**
   * @param {string} message
   * @param {string} label
   * @param {() => void} accept
   */
  offer(message, label, accept) {
    const link = button("link", label, () => {
      this.clear();
      accept();
    });
    this.#show([make("span", "sentence", message), " ", link], DECIDING_MS);
  }

  /** @param {(string | Node)[]} content */
  tell(content) {
    this.#show(content, READING_MS);
  }

  /** @param {(string | Node)[] | null} content It stays until it is set again. */
  setCaption(content) {
    this.#caption = content && make("p", "", ...content);
    if (content || !this.#timer) this.clear();
  }

  /** Takes away all but the caption. */
  clear() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#element.firstChild === this.#caption) return;
    this.#element.replaceChildren(...(this.#caption ? [this.#caption] : []));
  }

  /**
   * Moves to the top of the columns if it would hide the card that it speaks of.
   * @param {Element | null} card
   */
  keepClearOf(card) {
    this.#element.classList.remove("high");
    if (!card || !this.#caption?.isConnected) return;
    const [words, box] = [this.#caption, card].map((each) => each.getBoundingClientRect());
    const isLevel = box.bottom > words.top && box.top < words.bottom;
    const isInLine = box.right > words.left && box.left < words.right;
    this.#element.classList.toggle("high", isLevel && isInLine);
  }

  /**
   * @param {(string | Node)[]} content
   * @param {number} milliseconds
   */
  #show(content, milliseconds) {
    clearTimeout(this.#timer);
    this.#element.replaceChildren(make("p", "", ...content));
    this.#timer = setTimeout(() => this.clear(), milliseconds);
  }
}
