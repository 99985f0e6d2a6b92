/** Choosing a level and a variant, a daily deal, or a deal by number. */

import { find, make, withAttributes } from "../dom.js";
import { dayOf } from "../game/clock.js";
import { LEVELS } from "../game/levels.js";
import { button } from "./controls.js";
import { dismissibleDialog } from "./dialog.js";
import { errorWords } from "./errors.js";
import { text } from "./messages.js";

/** @import {ApiError} from "../game/api.js" */
/** @import {Settings, Variant} from "../game/types.js" */
/** @import {Preferences} from "./settings.js" */

// A level with fewer deals than this says how many it has.
const PLENTY = 100;

export class Picker {
  #dialog = dismissibleDialog("#picker");
  /** @type {HTMLFormElement} */
  #form = find("#picker form");
  /** @type {HTMLInputElement} */
  #number = find("#deal-number");
  #variants;
  #settings;

  /**
   * @param {Record<string, Variant>} variants
   * @param {Preferences} settings
   * @param {(action: "deal" | "daily", body: object) => Promise<ApiError | null>} deal
   */
  constructor(variants, settings, deal) {
    this.#variants = variants;
    this.#settings = settings;
    find("#levels").append(...[...LEVELS, "any"].map((level) => option("level", level)));
    find("#variants").append(...Object.keys(variants).map((name) => option("variant", name)));
    find("#variants").addEventListener("dblclick", () => this.#form.requestSubmit());
    this.#form.addEventListener("input", () => this.#describe());
    for (const level of LEVELS) {
      const daily = button("button", "", async () => {
        await this.#keepLevel();
        this.#finish(await deal("daily", { date: dayOf(new Date()), level }));
      });
      withAttributes(daily, { "data-daily": level, "data-text": `level.${level}` });
      find("#dailies .choices").append(daily);
    }
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const { variant, number } = this.#choice;
      if (!number) await this.#keepLevel();
      this.#finish(await deal("deal", { variant, deal: number || null }));
    });
  }

  /** @param {string} variant The one being played. */
  open(variant) {
    this.#number.value = "";
    this.#number.placeholder = text("picker.number.short");
    const [level, current] = [this.#radio(this.#settings.chosen.level), this.#radio(variant)];
    level.checked = true;
    current.checked = true;
    this.#describe();
    this.#dialog.showModal();
    level.focus();
    current.parentElement?.scrollIntoView({ block: "nearest" });
  }

  async #keepLevel() {
    const { level } = this.#choice;
    if (level !== this.#settings.chosen.level) await this.#settings.change({ level });
  }

  get #choice() {
    const fields = new FormData(this.#form);
    return {
      variant: String(fields.get("variant")),
      level: /** @type {Settings["level"]} */ (fields.get("level")),
      number: this.#number.value.trim(),
    };
  }

  /**
   * @param {string} value
   * @returns {HTMLInputElement}
   */
  #radio(value) {
    return find(`input[value="${value}"]`, this.#form);
  }

  #describe() {
    const { variant, level, number } = this.#choice;
    const notes = [text(number ? "picker.number.note" : `level.${level}.note`)];
    if (!number && level !== "any" && this.#variants[variant].levels[level] < PLENTY) {
      notes.push(text("level.few", { count: this.#variants[variant].levels[level] }));
    }
    find("#level-note").textContent = notes.join(" ");
    find('#levels [value="any"] ~ .line').textContent = text(`variant.${variant}.odds`);
    find("#levels").classList.toggle("overruled", number !== "");
    this.#complain("");
  }

  /** @param {ApiError | null} error */
  #finish(error) {
    if (!error) return this.#dialog.close();
    this.#complain(errorWords(error, false).join(""));
    this.#number.focus();
  }

  /** @param {string} message */
  #complain(message) {
    find("#deal-error").textContent = message;
    this.#number.setAttribute("aria-invalid", String(message !== ""));
  }
}

/**
 * @param {"level" | "variant"} kind
 * @param {string} value
 */
function option(kind, value) {
  const radio = withAttributes(make("input", ""), { type: "radio", name: kind, value });
  const [name, line] = [make("span", "name"), make("span", "line")];
  name.dataset.text = kind === "level" ? `level.${value}` : `variant.${value}.name`;
  // The line of "Any deal" gives the chosen game's odds.
  if (value !== "any") line.dataset.text = `${kind}.${value}.line`;
  return make("label", kind, radio, name, line);
}
