/** The languages that the page speaks. Each has its file in `messages/`. */

import { LANGUAGES } from "../wire.js";

/** @typedef {(typeof LANGUAGES)[number]} Language */

export { LANGUAGES };

/**
 * Returns the language to use: for "auto", the first of the browser's that the page has.
 * @param {Language | "auto"} choice
 * @returns {Language}
 */
export function resolveLanguage(choice) {
  const wanted = choice === "auto" ? navigator.languages.map((tag) => tag.split("-")[0]) : [choice];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}

/**
 * Returns the language that the bar's button switches to.
 * @param {Language} language
 */
export const languageAfter = (language) =>
  LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length];
