/** The dialog for choosing a level and a variant, or a deal by number. */

import { closeDialog } from "../actions/dialogs.js";
import { enqueueOpening } from "../actions/play/queue.js";
import { changeSettings } from "../actions/settings.js";
import { changeWatch, find, make, withAttributes } from "../dom.js";
import { language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { LEVELS } from "../wire.js";
import { errorWords } from "../words/errors.js";
import { text } from "../words/messages.js";
import { variantLine, variantName, variantOdds } from "../words/variants.js";

/** @import {ApiError} from "../game/api-error.js" */
/** @import {Settings} from "../wire.js" */

// A level with fewer deals than this says how many it has.
const PLENTY = 100;

/** @returns {import("../widgets/dialog.js").Dialog} */
export function pickerDialog() {
  /** @type {HTMLFormElement} */
  const form = find("#picker form");
  /** @type {HTMLInputElement} */
  const number = find("#deal-number");
  const isReworded = changeWatch();
  /** @type {(name: string, value: string) => HTMLInputElement} */
  const radio = (name, value) => find(`[name="${name}"][value="${value}"]`, form);

  function choice() {
    const fields = new FormData(form);
    return {
      variant: String(fields.get("variant") ?? state.game?.variant),
      level: /** @type {Settings["level"]} */ (fields.get("level") ?? state.settings.level),
      deal: number.value.trim(),
    };
  }

  async function keepLevel() {
    const { level } = choice();
    if (level !== state.settings.level) await changeSettings({ level });
  }

  /** @param {string} message */
  function complain(message) {
    find("#deal-error").textContent = message;
    number.setAttribute("aria-invalid", String(message !== ""));
  }

  /** @param {ApiError | null} error */
  function finish(error) {
    if (!error) return state.dialog?.name === "pick" && closeDialog();
    complain(errorWords(error, false).join(""));
    number.focus();
  }

  function describeChoice() {
    const { variant, level, deal } = choice();
    const count =
      level === "any" ? Number.POSITIVE_INFINITY : state.variants[variant].levels[level];
    const notes = [
      text(deal ? "picker.number.note" : count ? `level.${level}.note` : "level.none"),
    ];
    if (!deal && count > 0 && count < PLENTY) notes.push(text("level.few", { count }));
    find("#level-note").textContent = notes.join(" ");
    find('#levels [value="any"] ~ .line').textContent = variantOdds(variant);
    find("#levels").classList.toggle("overruled", deal !== "" || count === 0);
    complain("");
  }

  find("#levels").append(...[...LEVELS, "any"].map((level) => option("level", level)));
  find("#variants").append(...Object.keys(state.variants).map((id) => option("variant", id)));
  find("#variants").addEventListener("dblclick", () => form.requestSubmit());
  form.addEventListener("input", describeChoice);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const { variant, deal } = choice();
    if (!deal) await keepLevel();
    finish(await enqueueOpening("deal", { variant, deal: deal || null }));
  });

  return {
    element: find("#picker"),
    draw() {
      if (!isReworded(language())) return;
      number.placeholder = text("picker.number.short");
      for (const [id, variant] of Object.entries(state.variants)) {
        find(`#variants [value="${id}"] ~ .name`).textContent = variantName(variant);
        find(`#variants [value="${id}"] ~ .line`).textContent = variantLine(id, variant);
      }
    },
    onOpened() {
      const level = radio("level", state.settings.level);
      const variant = radio("variant", state.game?.variant ?? "");
      number.value = "";
      level.checked = true;
      variant.checked = true;
      describeChoice();
      level.focus();
      variant.parentElement?.scrollIntoView({ block: "nearest" });
    },
  };
}

/**
 * @param {"level" | "variant"} kind
 * @param {string} value
 */
function option(kind, value) {
  const radio = withAttributes(make("input", ""), { type: "radio", name: kind, value });
  const [name, line] = [make("span", "name"), make("span", "line")];
  if (kind === "level") name.dataset.text = `level.${value}`;
  // The line of "Any deal" gives the chosen game's odds.
  if (kind === "level" && value !== "any") line.dataset.text = `level.${value}.line`;
  return make("label", kind, radio, name, line);
}
