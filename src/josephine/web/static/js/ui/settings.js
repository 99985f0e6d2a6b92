/** The player's settings: the dialog, the language switch, and saving. */

import { find } from "../dom.js";
import { ApiError } from "../game/api.js";
import { dismissibleDialog } from "./dialog.js";
import { resolveLanguage } from "./messages.js";

/** @import {Api} from "../game/api.js" */
/** @import {Settings} from "../game/types.js" */

export class SettingsPanel {
  #dialog = dismissibleDialog("#settings");
  #settings;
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
    this.#settings = settings;
    this.#api = api;
    this.#onChange = onChange;
    this.#onError = onError;

    find("#language").addEventListener("click", () =>
      this.change({ language: this.language === "ru" ? "en" : "ru" }),
    );
    this.#dialog.addEventListener("change", (event) => {
      const { name, value, checked } = /** @type {HTMLInputElement} */ (event.target);
      if (name === "auto_moves") this.change({ auto_moves: checked ? "safe" : "off" });
      else this.change({ [name]: name === "four_colour" ? checked : value });
    });
  }

  get language() {
    return resolveLanguage(this.#settings.language);
  }

  get chosen() {
    return this.#settings;
  }

  get deck() {
    const { indices, four_colour } = this.#settings;
    const russian = indices === "auto" ? this.language === "ru" : indices === "russian";
    return { fourColour: four_colour, russian };
  }

  open() {
    this.#fillIn();
    this.#dialog.showModal();
  }

  #fillIn() {
    /** @type {Record<string, string | boolean>} */
    const shown = {
      language: this.language,
      indices: this.deck.russian ? "russian" : "latin",
      auto_moves: this.#settings.auto_moves === "safe",
      four_colour: this.#settings.four_colour,
    };
    for (const input of this.#dialog.querySelectorAll("input")) {
      input.checked = shown[input.name] === (input.type === "radio" ? input.value : true);
    }
  }

  /** @param {Partial<Settings>} changes */
  async change(changes) {
    this.#settings = { ...this.#settings, ...changes };
    this.#fillIn();
    this.#onChange();
    try {
      await this.#api.request("settings", changes);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.#onError(error);
    }
  }
}
