/** Every word that the player reads comes through here, from `messages/`. */

import { glyphName } from "../../art/glyphs.js";
import { make } from "../dom.js";

/** @import {Settings} from "../game/types.js" */

/**
 * @typedef {"en" | "ru"} Language
 * @typedef {Record<string, string | Record<string, string>>} Catalogue Plurals are by category.
 * @typedef {Record<string, string | number | Node>} Values
 */

/** @type {Language[]} */
const LANGUAGES = ["en", "ru"];
/** @type {Record<string, string>} */
const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @type {Record<string, Catalogue>} */
const catalogues = {};
/** @type {Language} */
let language = "en";

/** Both at once, so that the switch works while the server is away. */
export async function loadMessages() {
  await Promise.all(
    LANGUAGES.map(async (code) => {
      catalogues[code] = await (await fetch(`/messages/${code}.json`)).json();
    }),
  );
}

/**
 * @param {Settings["language"]} choice
 * @returns {Language}
 */
export function resolveLanguage(choice) {
  const wanted = choice === "auto" ? navigator.languages.map((tag) => tag.split("-")[0]) : [choice];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}

/**
 * Also fills in each element that names a message in `data-text` or `data-label`.
 * @param {Language} chosen
 */
export function setLanguage(chosen) {
  language = chosen;
  document.documentElement.lang = chosen;
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = text(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
}

/** @param {string} key */
export const hasMessage = (key) => key in catalogues[language];

/**
 * @param {string} key
 * @param {Values} [values] `count` also picks the plural form.
 * @returns {(string | Node)[]}
 */
export function phrase(key, values = {}) {
  const entry = catalogues[language][key];
  if (entry === undefined) throw new Error(`No ${language} message for ${key}`);
  const template =
    typeof entry === "string"
      ? entry
      : entry[new Intl.PluralRules(language).select(Number(values.count))];
  return template.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? values[part] : part;
    return value instanceof Node ? value : String(value);
  });
}

/**
 * @param {string} key
 * @param {Record<string, string | number>} [values]
 */
export const text = (key, values) => phrase(key, values).join("");

/**
 * A card in a sentence, written as it is on the table.
 * @param {string} card
 * @param {boolean} russian
 */
export function cardMention([rank, suit], russian) {
  return make("b", `mention suit-${suit}`, glyphName(rank, russian) + SUIT_SIGNS[suit]);
}
