/** The player's settings: what they are now, and saving a change. */

import { ApiError } from "../game/api.js";
import { resolveLanguage } from "./messages.js";

/** @import {Api} from "../game/api.js" */
/** @import {Settings} from "../game/types.js" */

export class Preferences {
  #api;
  #onChange;
  #onError;

  /**
   * @param {Settings} settings
   * @param {Api} api
   * @param {() => void} onChange
   * @param {(error: ApiError) => void} onError
   */
  constructor(settings, api, onChange, onError) {
    this.chosen = settings;
    this.#api = api;
    this.#onChange = onChange;
    this.#onError = onError;
  }

  get language() {
    return resolveLanguage(this.chosen.language);
  }

  get deck() {
    const { indices, four_colour, large_index, card_back } = this.chosen;
    const russian = indices === "auto" ? this.language === "ru" : indices === "russian";
    return { fourColour: four_colour, russian, largeIndex: large_index, back: card_back };
  }

  /** @param {Partial<Settings>} changes */
  async change(changes) {
    this.chosen = { ...this.chosen, ...changes };
    this.#onChange();
    try {
      await this.#api.request("settings", changes);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#onError(error);
    }
  }
}
