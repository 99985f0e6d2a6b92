/** The settings dialog. */

import { find, make, withAttributes } from "../dom.js";
import { cardDrawing } from "../table/faces.js";
import { scrolling, segments, toggle } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { hasMessage, text } from "../ui/messages.js";

/** @import {Context, Settings} from "../game/types.js" */

/** @type {Record<string, (keyof Settings)[]>} */
const GROUPS = {
  look: ["language", "theme", "card_back", "indices", "four_colour", "large_index"],
  play: ["auto_moves", "speed", "ask_target", "light_kin", "left_handed", "sounds", "clock"],
};

/** @type {Record<string, string[]>} The rest are on or off. */
const CHOICES = {
  language: ["en", "ru"],
  theme: ["green", "night", "contrast"],
  card_back: ["crimson", "sapphire", "violet", "ivory"],
  indices: ["latin", "russian"],
  auto_moves: ["off", "safe", "all"],
  speed: ["slow", "normal", "fast", "instant"],
};

/** @param {Context} context */
export function open(context) {
  const groups = Object.entries(GROUPS).map(([group, names]) =>
    make(
      "section",
      "",
      make("h3", "", text(`settings.group.${group}`)),
      ...names.map((name) => rowFor(name, context)),
    ),
  );
  openSheet("settings", text("action.settings"), scrolling(...groups));
}

/**
 * @param {keyof Settings} name
 * @param {Context} context
 */
function rowFor(name, context) {
  const { settings } = context;
  const label = text(`settings.${name}`);
  const note = hasMessage(`settings.${name}.note`) ? text(`settings.${name}.note`) : "";
  /** @param {string | boolean} value */
  const change = (value) => {
    settings.change({ [name]: value });
    if (name !== "language") return;
    open(context);
    find('[name="language"]:checked').focus();
  };
  const indices = settings.deck.russian ? "russian" : "latin";
  const chosen = { ...settings.chosen, language: settings.language, indices }[name];
  if (typeof chosen === "boolean") return toggle(name, label, note, chosen, change);

  /** @type {[string, ...(string | Node)[]][]} */
  const options = CHOICES[name].map((value) => [value, ...shownFor(name, value, context)]);
  const words = make("span", "", make("b", "", label), note && make("small", "", note));
  return make(
    "div",
    `setting choice ${name}`,
    words,
    segments(name, label, options, chosen, change),
  );
}

/**
 * @param {string} name
 * @param {string} value
 * @param {Context} context
 */
function shownFor(name, value, { stage }) {
  const words = text(`settings.${name}.${value}`);
  if (name === "language") return [withAttributes(make("span", "", words), { lang: value })];
  if (name === "theme")
    return [withAttributes(make("i", "swatch"), { "data-theme": value }), words];
  if (name !== "card_back") return [words];
  const src = cardDrawing(null, { ...stage.style, back: value });
  return [withAttributes(make("img", ""), { src, alt: words })];
}
