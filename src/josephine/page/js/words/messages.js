/** Every word that the player reads comes through here, from `messages/`. */

import { glyphName } from "../../art/glyphs.js";
import { make, withAttributes } from "../dom.js";

import { LANGUAGES } from "../game/languages.js";

/** @import {Language} from "../game/languages.js" */

/**
 * @typedef {Record<string, string | Record<string, string>>} Catalogue Plurals are by category.
 * @typedef {Record<string, string | number | Node | Declined>} Values
 * @typedef {(form?: string) => string | Node} Declined A message names the form as {card:acc}.
 */

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @type {Record<string, Catalogue>} */
const catalogues = {};
/** @type {Language} */
let language = "en";

/** Loads every language at once, so that the switch works while the server is away. */
export async function loadMessages() {
  await Promise.all(
    LANGUAGES.map(async (code) => {
      addMessages({ [code]: await (await fetch(`messages/${code}.json`)).json() });
    }),
  );
}

/** @param {Record<string, Catalogue>} added By language. Each replaces the one before. */
export function addMessages(added) {
  Object.assign(catalogues, added);
}

/**
 * Chooses the language of all the words that are asked for from now on.
 * @param {Language} chosen
 */
export function useLanguage(chosen) {
  language = chosen;
  document.documentElement.lang = chosen;
}

/**
 * Chooses the language, and fills in each element that names a message in `data-text`, `data-label`
 * or `data-title`.
 * @param {Language} chosen
 */
export function setLanguage(chosen) {
  useLanguage(chosen);
  for (const element of document.querySelectorAll("[data-text]")) {
    element.textContent = text(element.getAttribute("data-text") ?? "");
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = text(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
  for (const element of document.querySelectorAll("[data-title]")) {
    element.setAttribute("title", text(element.getAttribute("data-title") ?? ""));
  }
}

export const currentLanguage = () => language;

/** @param {string} key */
export const hasMessage = (key) => key in catalogues[language];

/**
 * Returns a message in parts, with its values filled in. They may be elements.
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
  return template.split(/\{([\w:]+)\}/).map((part, index) => {
    const [name, form] = part.split(":");
    const value = index % 2 ? values[name] : part;
    if (typeof value === "function") return value(form);
    return value instanceof Node ? value : String(value);
  });
}

/**
 * @param {string} key
 * @param {Values} [values]
 */
export const text = (key, values) => phrase(key, values).join("");

/**
 * Returns a plain message in another language than the page's.
 * @param {string} code
 * @param {string} key
 */
export const textIn = (code, key) => String(catalogues[code][key]);

/**
 * @param {number} number
 * @param {"decimal" | "percent"} [style]
 */
export const formatNumber = (number, style) => number.toLocaleString(language, { style });

/**
 * Writes a date in the page's language, and in the browser's regional form of it if it has one.
 * @param {Date} date
 * @param {Intl.DateTimeFormatOptions} options
 */
export function formatDate(date, options) {
  const regional = navigator.languages.find((tag) => tag.split("-")[0] === language);
  return date.toLocaleDateString(regional ?? language, options);
}

/**
 * @param {string} card
 * @param {string} [form] "acc" for the accusative, in a language that has one.
 */
export function cardName([rank, suit], form) {
  const key = form ? `rank.${rank}.${form}` : `rank.${rank}`;
  return text("card.name", { rank: text(key), suit: text(`suit.${suit}`) });
}

/** @type {(card: string) => Declined} */
export const spoken = (card) => (form) => cardName(card, form);

/**
 * Makes a card for a sentence: written as it is on the table, and read aloud by name.
 * @param {string} card
 * @param {boolean} russian
 * @param {string} [form]
 */
export function cardMention(card, russian, form) {
  const written = glyphName(card[0], russian) + SUIT_SIGNS[card[1]];
  const element = make("b", `mention suit-${card[1]}`, written);
  return withAttributes(element, { role: "img", "aria-label": cardName(card, form) });
}

/** @type {(card: string | null | undefined, russian: boolean) => Declined} */
export const mention = (card, russian) => (form) => (card ? cardMention(card, russian, form) : "");
