/** The settings dialog. */

import { KEEPSAKE_BACKS } from "../../art/back.js";
import { changeSettings } from "../actions/settings.js";
import { changeWatch, make, withAttributes } from "../dom.js";
import { LANGUAGES } from "../game/languages.js";
import { drawnDeck, hasRussianIndices, language } from "../state/selectors.js";
import { state } from "../state/state.js";
import { cardDrawing } from "../table/images.js";
import { scrolling, segments, toggle } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { hasMessage, text, textIn } from "../words/messages.js";

/** @import {Settings} from "../wire.js" */

/** @type {Record<string, (keyof Settings)[]>} */
const GROUPS = {
  look: ["language", "large_text", "theme", "card_back", "indices", "four_colour", "large_index"],
  play: ["auto_moves", "speed", "ask_target", "light_kin", "left_handed", "sounds", "clock"],
};

/** @type {Record<string, readonly string[]>} The rest are on or off. */
const CHOICES = {
  language: LANGUAGES,
  theme: ["green", "night", "contrast"],
  card_back: ["crimson", "sapphire", "violet", "ivory"],
  indices: ["latin", "russian"],
  auto_moves: ["off", "safe", "all"],
  speed: ["slow", "normal", "fast", "instant"],
};

/** @returns {import("../widgets/dialog.js").Dialog} */
export function settingsDialog() {
  const groups = Object.entries(GROUPS).map(([group, names]) =>
    make("section", "", make("h3", "", text(`settings.group.${group}`)), ...names.map(rowFor)),
  );
  const element = dialogElement("settings", text("action.settings"), scrolling(...groups));
  const hasChanged = changeWatch();
  return {
    element,
    draw() {
      // Only on a change, or a redraw between a click and its "change" would undo the click.
      if (!hasChanged(state.settings)) return;
      for (const input of element.querySelectorAll("input")) {
        const value = settingInForce(/** @type {keyof Settings} */ (input.name));
        input.checked = input.type === "radio" ? input.value === value : value === true;
      }
    },
  };
}

/**
 * Returns a setting's value, with "auto" replaced by what it means on this device.
 * @param {keyof Settings} name
 */
function settingInForce(name) {
  const indices = hasRussianIndices() ? "russian" : "latin";
  return { ...state.settings, language: language(), indices }[name];
}

/**
 * Returns a setting's values. The card backs include those that the garden has earned.
 * @param {keyof Settings} name
 */
function choicesOf(name) {
  if (name !== "card_back") return CHOICES[name];
  const earned = KEEPSAKE_BACKS.slice(0, state.rewards.keepsakes);
  return [...new Set([...CHOICES[name], ...earned, state.settings.card_back])];
}

/** @param {keyof Settings} name */
function rowFor(name) {
  const label = text(`settings.${name}`);
  const note = hasMessage(`settings.${name}.note`) ? text(`settings.${name}.note`) : "";
  /** @param {string | boolean} value */
  const change = (value) => changeSettings({ [name]: value });
  const chosen = settingInForce(name);
  if (typeof chosen === "boolean") return toggle(name, label, note, chosen, change);

  /** @type {[string, ...(string | Node)[]][]} */
  const options = choicesOf(name).map((value) => [value, ...shownFor(name, value)]);
  const words = make("span", "", make("b", "", label), note && make("small", "", note));
  return make(
    "div",
    `setting choice ${name}`,
    words,
    segments(name, label, options, String(chosen), change),
  );
}

/**
 * @param {string} name
 * @param {string} value
 */
function shownFor(name, value) {
  if (name === "language") {
    return [withAttributes(make("span", "", textIn(value, "language.name")), { lang: value })];
  }
  const words = text(`settings.${name}.${value}`);
  if (name === "theme")
    return [withAttributes(make("i", "swatch"), { "data-theme": value }), words];
  if (name !== "card_back") return [words];
  const src = cardDrawing(null, { ...drawnDeck(), back: value });
  return [withAttributes(make("img", ""), { src, alt: words })];
}
