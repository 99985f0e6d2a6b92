/**
 * The screen that covers the page until the game can answer, and lets no tap or key through. It
 * runs before the rest of the page has arrived, with the few messages that the index holds.
 */

import { find, make, setText, withAttributes } from "../js/dom.js";
import { LANGUAGES, resolveLanguage } from "../js/game/languages.js";
import { readFromTab, writeToTab } from "../js/game/tab-storage.js";
import { addMessages, formatNumber, text, textIn, useLanguage } from "../js/words/messages.js";
import { build } from "./connection.js";
import { drawIntroduction } from "./introduction.js";
import { lastSettings, lastTable } from "./last-table.js";

/** @import {Language} from "../js/game/languages.js" */
/** @import {FailureReport, Progress} from "./types.js" */

const CHOSEN = "chosen-language";

const screen = find("#site-loading");
const languages = find("#site-languages", screen);
const isFirstVisit = !lastSettings && !navigator.serviceWorker?.controller;

/** @type {Progress | FailureReport} */
let latest = isFirstVisit ? { kind: "downloading", share: 0 } : { kind: "starting" };

addMessages(build.messages);
useLanguage(resolveLanguage(readFromTab(CHOSEN) ?? lastSettings?.language ?? "auto"));
if (lastSettings) document.documentElement.dataset.theme = lastSettings.theme;
// Behind "veil" lies a table. "title" names what is coming, and "rules" also teaches the game.
screen.dataset.look = lastTable ? "veil" : isFirstVisit ? "rules" : "title";
languages.append(...LANGUAGES.map(languageButton));
find("#site-failure button", screen).onclick = () => location.reload();
addEventListener("keydown", (event) => screen.hidden || event.stopImmediatePropagation(), true);
cover(true);
drawWords();

/** @param {Progress} progress */
export function showProgress(progress) {
  latest = progress;
  if (screen.hidden) cover(true);
  drawStatus();
}

/** @param {FailureReport} failure */
export function showFailure(failure) {
  latest = failure;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  screen.dataset.look = "failure";
  cover(true);
  drawWords();
}

export function closeLoading() {
  cover(false);
  screen.dataset.look = "veil";
}

/** Returns the language that the player chose while waiting, if any, and ends the choice. */
export function takeChosenLanguage() {
  const chosen = readFromTab(CHOSEN);
  writeToTab(CHOSEN, null);
  languages.inert = true;
  return chosen;
}

/** @param {boolean} isCovered */
function cover(isCovered) {
  screen.hidden = !isCovered;
  for (const part of document.querySelectorAll("body > :is(header, nav, main, aside)")) {
    part.toggleAttribute("inert", isCovered);
  }
}

/** @param {Language} language */
function languageButton(language) {
  const button = make("button", "", textIn(language, "language.name"));
  button.onclick = () => {
    writeToTab(CHOSEN, language);
    useLanguage(language);
    drawWords();
  };
  return withAttributes(button, { type: "button", lang: language });
}

function drawWords() {
  for (const element of screen.querySelectorAll("[data-site-text]")) {
    setText(element, text(element.getAttribute("data-site-text") ?? ""));
  }
  for (const button of languages.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", String(button.lang === document.documentElement.lang));
  }
  if (screen.dataset.look !== "veil") drawIntroduction(screen, isFirstVisit);
  drawStatus();
}

function drawStatus() {
  if (latest.kind === "failure") {
    setText(find("#site-failure p", screen), text(`site.failure.${latest.failure}`));
    setText(find("#site-failure small", screen), latest.detail ?? "");
    return;
  }
  const [bar, label] = [find("progress", screen), find("#site-progress", screen)];
  if (latest.kind === "downloading") {
    bar.setAttribute("value", String(latest.share));
    setText(label, text("site.downloading", { percent: formatNumber(latest.share, "percent") }));
  } else if (latest.kind === "disconnected") {
    setText(label, text("site.disconnected"));
  } else {
    bar.removeAttribute("value");
    setText(label, text("site.starting"));
  }
}
