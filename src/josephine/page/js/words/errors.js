/** The server's refusals, in the player's words. */

import { make } from "../dom.js";
import { cardMention, currentLanguage, hasMessage, mention, phrase, text } from "./messages.js";

/** @import {ApiError} from "../game/api-error.js" */

const MOST_NAMED = 12;
// These have too many causes to word each one, so in English `App`'s own message is added.
const TECHNICAL = ["bad_position", "layout.json", "layout.json_key"];

/**
 * @param {ApiError} error
 * @param {boolean} russian The letters on the cards.
 * @returns {(string | Node)[]}
 */
export function errorWords({ code, reason, details, message }, russian) {
  if (reason) {
    const { card, onto, needs, columns } = reason;
    const count = columns ?? 0;
    const mentions = Object.entries({ card, onto, needs }).map(([role, name]) => [
      role,
      mention(name, russian),
    ]);
    return phrase(`refusal.${reason.code}`, { ...Object.fromEntries(mentions), count });
  }
  if (code === "layout.cards") return wrongCards(details, russian);
  if (code === "bad_deal" && details.ms) return phrase("error.ms_deal");
  const words = phrase(hasMessage(`error.${code}`) ? `error.${code}` : "error.unexpected", details);
  if (details.line) words.unshift(`${text("error.line", { number: details.line })} `);
  if (TECHNICAL.includes(code) && currentLanguage() === "en") {
    words.push(make("small", "", message));
  }
  return words;
}

/**
 * @param {Record<string, any>} details
 * @param {boolean} russian
 */
function wrongCards({ extra, missing, lines, mixes_up_t }, russian) {
  /** @param {string[]} cards */
  const listed = (cards) => {
    const named = cards.slice(0, MOST_NAMED).flatMap((card) => [" ", cardMention(card, russian)]);
    const count = cards.length - MOST_NAMED;
    return make(
      "span",
      "",
      ...named.slice(1),
      count > 0 ? ` ${text("error.cards.more", { count })}` : "",
    );
  };
  const sentences = [
    extra.length > 0 && phrase("error.cards.extra", { cards: listed(extra) }),
    lines.length > 0 &&
      phrase("error.cards.lines", { lines: lines.slice(0, MOST_NAMED).join(", ") }),
    missing.length > 0 && phrase("error.cards.missing", { cards: listed(missing) }),
    mixes_up_t && phrase("error.cards.t"),
  ];
  return sentences.flatMap((sentence) => (sentence ? [...sentence, " "] : []));
}
