/** The line that tells the player why something did not happen. */

import { find, make } from "../dom.js";
import { button } from "./controls.js";
import { errorWords } from "./errors.js";

/** @import {ApiError} from "../game/api.js" */

const READING_MS = 6000;
const DECIDING_MS = 30000;

export class Notice {
  #element = find("#notice");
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
    const link = button("link", label, accept);
    this.#show([make("span", "sentence", message), " ", link], DECIDING_MS);
  }

  /** @param {(string | Node)[]} content */
  tell(content) {
    this.#show(content, READING_MS);
  }

  clear() {
    clearTimeout(this.#timer);
    this.#element.replaceChildren();
  }

  /**
   * @param {(string | Node)[]} content
   * @param {number} milliseconds
   */
  #show(content, milliseconds) {
    this.clear();
    this.#element.append(make("p", "", ...content));
    this.#timer = setTimeout(() => this.clear(), milliseconds);
  }
}
