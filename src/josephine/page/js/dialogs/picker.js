/** The dialog for choosing a level and a variant, or a deal by number. */

import { closeDialog } from "../actions/dialogs.js";
import { enqueueOpening } from "../actions/play/queue.js";
import { changeSettings } from "../actions/settings.js";
import { changeWatch, find, make, withAttributes } from "../dom.js";
import { RANKS } from "../game/piles.js";
import { chosenDeck, language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { cardDrawing, styleKey } from "../table/images.js";
import { LEVELS } from "../wire.js";
import { errorWords } from "../words/errors.js";
import { hasMessage, text } from "../words/messages.js";
import { variantLine, variantName, variantOdds } from "../words/variants.js";

/** @import {ApiError} from "../game/api-error.js" */
/** @import {Settings, VariantView} from "../wire.js" */

// A level with fewer deals than this says how many it has.
const PLENTY = 100;
// The games are listed by how far they stray from Josephine.
const GROUPS = ["whole", "single", "eased", "across"];

/** @returns {import("../widgets/dialog.js").Dialog} */
export function pickerDialog() {
  /** @type {HTMLFormElement} */
  const form = find("#picker form");
  /** @type {HTMLInputElement} */
  const number = find("#deal-number");
  const looksDiffer = changeWatch();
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
  for (const group of GROUPS) {
    const games = Object.values(state.variants).filter((variant) => groupOf(variant) === group);
    const heading = withAttributes(make("h3", ""), { "data-text": `picker.group.${group}` });
    find("#variants").append(heading, ...games.map(({ id }) => option("variant", id)));
  }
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
      if (!looksDiffer(language(), styleKey(chosenDeck()))) return;
      number.placeholder = text("picker.number.short");
      for (const [id, variant] of Object.entries(state.variants)) {
        const title = `variant.${id}.title`;
        const name = hasMessage(title) ? text(title) : variantName(variant);
        find(`#variants [value="${id}"] ~ .name`).textContent = name.replace(/(\d) /, "$1\u00a0");
        find(`#variants [value="${id}"] ~ .sample`).replaceChildren(...sampleOf(variant));
        // Under its group's heading, a game needs only to say what sets it apart.
        const short = `variant.${id}.short`;
        const line = hasMessage(short) ? text(short) : variantLine(id, variant);
        find(`#variants [value="${id}"] ~ .line`).textContent = line;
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

/** @param {VariantView} variant */
function groupOf({ runs_move, build, redeals, aces_home }) {
  if (runs_move) return "whole";
  if (build !== "suit") return "across";
  return redeals || aces_home ? "eased" : "single";
}

/**
 * @param {"level" | "variant"} kind
 * @param {string} value
 */
function option(kind, value) {
  const radio = withAttributes(make("input", ""), { type: "radio", name: kind, value });
  const [name, line] = [make("span", "name"), make("span", "line")];
  if (kind === "variant") return make("label", kind, radio, make("span", "sample"), name, line);
  name.dataset.text = `level.${value}`;
  // The line of "Any deal" gives the chosen game's odds.
  if (value !== "any") line.dataset.text = `level.${value}.line`;
  return make("label", kind, radio, name, line);
}

/**
 * Draws a few cards as the game builds them: three where runs move, and otherwise two. The first
 * has the number of columns as its rank, so that the games' pictures differ.
 * @param {VariantView} variant
 */
function sampleOf({ columns, runs_move, goes_on }) {
  const style = { ...chosenDeck(), largeIndex: true };
  const highest = Math.min(columns, RANKS.length) - 1;
  const suits = runs_move ? [goes_on.H[0], "H", goes_on.H[0]] : [goes_on.S[0], "S"];
  return suits.map((suit, index) => {
    const src = cardDrawing(RANKS[highest - index] + suit, style);
    return withAttributes(make("img", ""), { src, alt: "" });
  });
}
