/** Choosing a variant, and a deal by number. */

import { find, make } from "../dom.js";
import { dismissibleDialog } from "./dialog.js";
import { errorText } from "./notice.js";

/** @import {ApiError} from "../game/api.js" */

export class Picker {
  #dialog = dismissibleDialog("#picker");
  /** @type {HTMLFormElement} */
  #form = find("#picker form");
  /** @type {HTMLInputElement} */
  #number = find("#deal-number");

  /**
   * @param {string[]} variants
   * @param {(variant: string, deal: string | null) => Promise<ApiError | null>} deal
   */
  constructor(variants, deal) {
    find("#variants").append(...variants.map(option));
    find("#variants").addEventListener("dblclick", () => this.#form.requestSubmit());
    this.#number.addEventListener("input", () => this.#complain(""));
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const variant = String(new FormData(this.#form).get("variant"));
      // People copy numbers as they see them: "№ 12 345".
      const digits = this.#number.value.replace(/^\s*[#№]|\s/g, "");
      const error = await deal(variant, digits || null);
      if (!error) return this.#dialog.close();
      this.#complain(errorText(error));
      this.#number.focus();
    });
  }

  /** @param {string} variant The one being played. */
  open(variant) {
    /** @type {HTMLInputElement} */
    const current = find(`input[value="${variant}"]`, this.#form);
    current.checked = true;
    this.#number.value = "";
    this.#complain("");
    this.#dialog.showModal();
    current.focus();
    current.scrollIntoView({ block: "center" });
  }

  /** @param {string} message */
  #complain(message) {
    find("#deal-error").textContent = message;
    this.#number.setAttribute("aria-invalid", String(message !== ""));
  }
}

/** @param {string} variant */
function option(variant) {
  const radio = Object.assign(make("input", ""), {
    type: "radio",
    name: "variant",
    value: variant,
  });
  const lines = ["name", "odds", "line"].map((part) => {
    const line = make("span", part);
    line.dataset.text = `variant.${variant}.${part}`;
    return line;
  });
  return make("label", "variant", radio, ...lines);
}
