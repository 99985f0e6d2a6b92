/** The card of the day: the three dailies, the streak, the puzzles that are due, and the garden. */

import { closeDialog } from "../../actions/dialogs.js";
import { openGame } from "../../actions/play/opening.js";
import { allSaved } from "../../actions/play/queue.js";
import { fetchPuzzles } from "../../actions/puzzles.js";
import { fetchToday } from "../../actions/rewards.js";
import { make, setText, withAttributes } from "../../dom.js";
import { ApiError, orRefusal } from "../../game/api-error.js";
import { dateOf, dayOf, formatTime } from "../../game/time.js";
import { medalImage } from "../../panels/endings/medal.js";
import { hasRussianIndices } from "../../state/selectors.js";
import { button, icon, scrolling } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { errorWords } from "../../words/errors.js";
import { formatDate, text } from "../../words/messages.js";
import { puzzleOffers } from "../puzzles.js";
import { garden } from "./garden.js";
import { wonDaily } from "./won-daily.js";

/** @import {DailyResult, Day, DayStreak, Today} from "../../wire.js" */

// The puzzle of the day, and the first of the player's own, which leads on to the others.
const PUZZLES_SHOWN = 2;

/** @returns {Promise<import("../../widgets/dialog.js").Dialog>} */
export async function todayDialog() {
  await allSaved();
  let today = dayOf(new Date());
  let card = await fetchToday();
  // Just after midnight, the game that can still keep the streak comes first.
  let [chosen, turns] = [card.streak.open_day ?? today, 0];
  if (!card.days.some(({ date }) => date === chosen)) card = await fetchToday(chosen);

  const [date, note, streak] = [make("h3", ""), make("small", ""), make("div", "streak")];
  const about = withAttributes(make("div", "", date, note), { "aria-live": "polite" });
  const [dailies, puzzles] = [make("div", "dailies"), make("div", "due-puzzles")];
  const result = withAttributes(make("div", "daily-result"), { "aria-live": "polite" });
  const head = make("div", "day-head", about, streak);
  const ofTheDay = make("section", "", head, dailies, result, puzzles);
  const month = garden(turnTo, (day) => {
    showDay(day);
    ofTheDay.scrollIntoView({ block: "start" });
    // If the day was chosen by keyboard, move the focus on to its deals.
    if (month.element.querySelector(":focus-visible")) focusDaily();
  });

  /** @param {Day} day */
  function showDay(day) {
    chosen = day.date;
    const year = chosen.slice(0, 4) === today.slice(0, 4) ? undefined : "numeric";
    const weekday = year ? undefined : "long";
    const words = formatDate(dateOf(chosen), { weekday, day: "numeric", month: "long", year });
    setText(date, words.replace(/(\d) /, "$1\u00a0"));
    setText(note, text(noteOn(day, today, card)));
    const next = chosen === today ? card.next : null;
    const tiles = day.dailies.map((each) => daily(each, each.level === next, choose));
    dailies.replaceChildren(...tiles);
    result.replaceChildren();
    puzzles.hidden = chosen !== today;
    month.mark(chosen);
  }

  /**
   * Opens a daily that is still to win. For a won one, shows its result or puts that away.
   * @param {DailyResult} each
   * @param {HTMLElement} tile
   */
  function choose(each, tile) {
    const [date, { level }] = [chosen, each];
    const play = () => {
      closeDialog();
      openGame("daily", { date, level });
    };
    if (each.standing !== "won") return play();
    const opens = tile.getAttribute("aria-expanded") === "false";
    for (const won of dailies.querySelectorAll(".won")) {
      won.setAttribute("aria-expanded", String(opens && won === tile));
    }
    result.replaceChildren(...(opens ? wonDaily(each, play) : []));
    result.scrollIntoView({ block: "nearest" });
  }

  function showCard() {
    streak.replaceChildren(...streakWords(card.streak));
    streak.classList.toggle("lit", card.streak.has_today);
    month.show(card, today);
    const day = card.days.find((each) => each.date === chosen);
    if (day) showDay(day);
    else month.mark(chosen);
  }

  /** @param {string} day Of the month to show. */
  async function turnTo(day) {
    const turn = ++turns;
    const answer = await orRefusal(fetchToday(day));
    if (turn !== turns) return;
    if (answer instanceof ApiError) {
      return note.replaceChildren(...errorWords(answer, hasRussianIndices()));
    }
    card = answer;
    showCard();
  }

  async function showPuzzles() {
    const progress = await orRefusal(fetchPuzzles());
    if (progress instanceof ApiError) return;
    puzzles.replaceChildren(...puzzleOffers(progress).slice(0, PUZZLES_SHOWN));
  }

  function focusDaily() {
    const buttons = [...dailies.querySelectorAll("button")];
    const wanted = chosen === card.streak.open_day ? ":not(.new)" : ".next";
    (buttons.find((each) => each.matches(wanted)) ?? buttons[0]).focus();
  }

  showCard();
  showPuzzles();
  return {
    element: dialogElement("today", text("action.today"), scrolling(ofTheDay, month.element)),
    onOpened: focusDaily,
    // A phone may be woken the next morning with this still open.
    draw() {
      if (today === dayOf(new Date())) return;
      chosen = today = dayOf(new Date());
      turnTo(today);
      showPuzzles();
    },
  };
}

/**
 * @param {Day} day
 * @param {string} today
 * @param {Today} card
 */
function noteOn(day, today, { streak, next }) {
  if (day.date === streak.open_day) return "today.open";
  if (day.date !== today) return day.counts ? "today.past" : "today.missed";
  if (streak.has_today) return next ? "today.kept" : "today.all_won";
  return streak.days ? "today.keep" : "today.begin";
}

/** @param {DayStreak} streak */
function streakWords({ days, best }) {
  const record = best > days ? make("small", "", text("today.best", { best })) : "";
  const count = make("b", "", icon("flame"), String(days));
  return [count, make("small", "", text("today.streak", { count: days })), record];
}

/**
 * @param {DailyResult} result
 * @param {boolean} isNext
 * @param {(result: DailyResult, tile: HTMLElement) => void} choose
 */
function daily(result, isNext, choose) {
  const { level, medal, standing, late } = result;
  const element = button(`daily ${standing}`, medalImage(medal, late), () =>
    choose(result, element),
  );
  if (standing === "won") element.setAttribute("aria-expanded", "false");
  const [how, detail] = standingWords(result);
  element.append(make("b", "", text(`level.${level}`)), make("span", "how", how));
  element.append(make("small", "", detail));
  element.classList.toggle("next", isNext);
  return withAttributes(element, { "data-daily": level });
}

/** @param {DailyResult} result */
function standingWords({ standing, medal, home, cards, won_ms, late, assisted }) {
  if (standing === "new") return [text("today.new"), text(`medal.${medal}`)];
  if (standing !== "won") return [text(`today.${standing}`), text("today.home", { home, cards })];
  const mark = late ? "today.late" : assisted ? "bar.assisted" : "today.won";
  return [won_ms === null ? "✓" : formatTime(won_ms), text(mark)];
}
