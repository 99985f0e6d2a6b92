/** The player's settings: what they are now, saving a change, and following other devices. */

import { ApiError } from "../game/api.js";
import { resolveLanguage } from "./messages.js";

/** @import {Api} from "../game/api.js" */
/** @import {Settings} from "../game/types.js" */

export class Preferences {
  /** @type {Partial<Settings>} */
  #unsent = {};
  /** @type {Promise<void> | null} */
  #saving = null;
  #asking = false;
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

  /**
   * @param {Partial<Settings>} changes
   * @returns {Promise<void>} Resolves once they are saved.
   */
  change(changes) {
    this.chosen = { ...this.chosen, ...changes };
    this.#unsent = { ...this.#unsent, ...changes };
    this.#saving ??= this.#save();
    this.#onChange();
    return this.#saving;
  }

  /** Takes up what was changed in another tab, or on another device. */
  async catchUp() {
    if (this.#saving || this.#asking) return;
    const { chosen } = this;
    this.#asking = true;
    // A device that is shut out hears so at its next move.
    const setup = await this.#api.request("setup").catch(() => null);
    this.#asking = false;
    if (!setup || this.chosen !== chosen) return;
    if (JSON.stringify(setup.settings) === JSON.stringify(chosen)) return;
    this.chosen = setup.settings;
    this.#onChange();
  }

  /** One request at a time, so that an earlier choice never lands on a later one. */
  async #save() {
    do {
      const changes = this.#unsent;
      this.#unsent = {};
      try {
        await this.#api.request("settings", changes);
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.#onError(error);
      }
    } while (Object.keys(this.#unsent).length > 0);
    this.#saving = null;
  }
}
