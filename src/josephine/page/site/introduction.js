/** What the loading screen tells of the game: its name, the deal that is coming, and its rules. */

import { backSvg, faceSvg } from "../art/deck.js";
import { find, make, setText, withAttributes } from "../js/dom.js";
import { challengeIn, openingOf } from "../js/game/links.js";
import { dateOf } from "../js/game/time.js";
import { helpTaken, invitation } from "../js/words/challenge.js";
import { currentLanguage, formatDate, text } from "../js/words/messages.js";
import { variantName } from "../js/words/variants.js";
import { build } from "./connection.js";

const LONGEST_LARGE_NAME = 14; // characters

const link = openingOf(location)?.[1];
const challenge = challengeIn(location);
const linked = Object.entries(build.variants).find(([id]) => id === link?.variant);
const variant = linked?.[1] ?? build.variants.josephine;

/** @type {Record<string, string>} For each way of building, three cards that are built so. */
const RUNS = { suit: "9H 8H 7H", colour: "9H 8S 7D", other: "9H 8D 7C" };

/**
 * @param {HTMLElement} screen
 * @param {boolean} isFirstVisit
 */
export function drawIntroduction(screen, isFirstVisit) {
  const rule = variant.build;
  const [title, name] = [find("h1", screen), variantName(variant)];
  setText(title, name);
  title.classList.toggle("long", name.length > LONGEST_LARGE_NAME);
  find("#site-title p", screen).hidden = variant.decks !== 2;
  const coming = challenge
    ? [...invitation(challenge), make("small", "", helpTaken(challenge))]
    : [comingInWords(isFirstVisit)];
  find("#site-coming", screen).replaceChildren(...coming);
  find("#site-fan", screen).replaceChildren(...cards("back KS QH JC back", false));
  if (!isFirstVisit) return;
  find("#site-rules", screen).replaceChildren(
    picture("pair", text("site.rule.goal"), ...cards("AS KS")),
    picture("run", text(`site.rule.${rule}`), ...cards(RUNS[rule])),
    picture("pair", text(`site.rule.${variant.redeals ? "redeal" : "stock"}`), ...cards("back 6D")),
  );
}

/** @param {boolean} isFirstVisit */
function comingInWords(isFirstVisit) {
  if (!link) return isFirstVisit ? text("site.coming.first") : "";
  const [day, number] = [dateOf(link.daily ?? ""), link.id ?? link.deal ?? ""];
  if (!/^\d{1,32}$/.test(number)) return text("site.coming.link");
  if (link.id) return text("site.coming.puzzle", { number });
  if (!link.daily || Number.isNaN(day.getTime())) return text("site.coming.deal", { number });
  return text("site.coming.daily", { date: formatDate(day, { day: "numeric", month: "long" }) });
}

/**
 * @param {string} kind
 * @param {string} caption
 * @param {...Node} images
 */
const picture = (kind, caption, ...images) =>
  make("li", "", make("div", `site-${kind}`, ...images), make("p", "", caption));

/**
 * @param {string} names Cards, or "back", with spaces between.
 * @param {boolean} [largeIndex]
 */
function cards(names, largeIndex = true) {
  const russian = currentLanguage() === "ru";
  const style = { fourColour: false, russian, largeIndex, back: "crimson" };
  return names.split(" ").map((name) => {
    const svg = name === "back" ? backSvg(style.back) : faceSvg(name, style);
    const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    return withAttributes(make("img", ""), { src, alt: "", draggable: "false" });
  });
}
