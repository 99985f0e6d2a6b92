/** The languages that the page speaks. Each has its files in `messages/`. */

/** @import {Settings} from "../wire.js" */

/** @typedef {Exclude<Settings["language"], "auto">} Language */

/** @type {Language[]} */
export const LANGUAGES = ["en", "ru"];

/**
 * The language to use: for "auto", the first of the browser's that the page has.
 * @param {Settings["language"]} choice
 * @returns {Language}
 */
export function resolveLanguage(choice) {
  const wanted = choice === "auto" ? navigator.languages.map((tag) => tag.split("-")[0]) : [choice];
  return wanted.flatMap((code) => LANGUAGES.filter((known) => known === code))[0] ?? "en";
}
