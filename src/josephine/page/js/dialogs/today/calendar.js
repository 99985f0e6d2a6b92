/** A month of medals. Any day up to today can be chosen. */

import { find, make, setText, withAttributes } from "../../dom.js";
import { dateOf, dayOf } from "../../game/time.js";
import { lateMark, medalImage } from "../../panels/endings/medal.js";
import { button, iconButton } from "../../widgets/controls.js";
import { formatDate, text } from "../../words/messages.js";

/** @import {Day} from "../../wire.js" */

const BEGINS_ON_MONDAY = 2024;
const WEEK = 7;

/** @type {Record<string, number>} How many days on each key goes. */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WEEK, ArrowDown: WEEK };

/**
 * @param {(month: string) => unknown} turnTo It is given the month's first day.
 * @param {(day: Day) => unknown} choose
 */
export function calendar(turnTo, choose) {
  let first = new Date();
  const [name, tally] = [make("b", ""), make("small", "")];
  const title = withAttributes(make("div", "", name, tally), { "aria-live": "polite" });
  const filled = make("i", "");
  const grid = make("div", "days");
  /** @param {number} months */
  const turn = (months) => turnTo(dayOf(new Date(first.getFullYear(), first.getMonth() + months)));
  const earlier = iconButton("round", "left", text("calendar.earlier"), () => turn(-1));
  const later = iconButton("round", "right", text("calendar.later"), () => turn(1));
  for (const arrow of [earlier, later]) arrow.toggleAttribute("data-repeats");
  const key = make("small", "calendar-key", lateMark(), text("calendar.key"));
  const heading = make("div", "month", earlier, title, later);
  const element = make("section", "calendar", heading, make("div", "filled", filled), grid);
  grid.addEventListener("keydown", (event) => moveFocus(grid, event));

  /**
   * @param {Day[]} days
   * @param {string} today
   */
  function show(days, today) {
    first = dateOf(days[0].date);
    const count = days.filter(({ medal }) => medal).length;
    const isFull = count === days.length;
    setText(name, `${formatDate(first, { month: "long" })} ${first.getFullYear()}`);
    setText(
      tally,
      text(isFull ? "calendar.full" : "calendar.tally", { count, total: days.length }),
    );
    element.classList.toggle("full", isFull);
    filled.style.width = `${(100 * count) / days.length}%`;
    const isLatest = days.some(({ date }) => date >= today);
    if (isLatest && document.activeElement === later) earlier.focus();
    later.disabled = isLatest;
    const weekdays = Array.from({ length: WEEK }, (_, day) =>
      make("small", "", formatDate(new Date(BEGINS_ON_MONDAY, 0, 1 + day), { weekday: "short" })),
    );
    grid.replaceChildren(...weekdays, ...days.map((day) => dayButton(day, today, choose)), key);
    find("button", grid).style.gridColumn = String(first.getDay() || WEEK);
  }

  /**
   * The month is one stop for Tab: the chosen day, or else its first.
   * @param {string} date
   */
  function mark(date) {
    const days = [...grid.querySelectorAll("button")];
    const chosen = days.find(({ dataset }) => dataset.day === date);
    for (const day of days) {
      day.setAttribute("aria-pressed", String(day === chosen));
      day.tabIndex = day === (chosen ?? days[0]) ? 0 : -1;
    }
  }

  return { element, show, mark };
}

/**
 * @param {Day} day
 * @param {string} today
 * @param {(day: Day) => unknown} choose
 */
function dayButton(day, today, choose) {
  const date = dateOf(day.date);
  const when = formatDate(date, { day: "numeric", month: "long" });
  const won = day.dailies.filter(({ standing }) => standing === "won");
  const levels = won.map(({ level }) => text(`level.${level}`).toLowerCase()).join(", ");
  const key = day.late ? "calendar.late" : "calendar.won";
  const label = day.medal ? text(key, { when, levels }) : when;
  const element = button(day.medal ? "won" : "", "", () => choose(day));
  if (day.medal) element.append(medalImage("coin", day.medal, day.late));
  element.append(make("b", "", String(date.getDate())));
  if (day.medal) element.append(make("span", "pips", ...won.map(() => make("i", ""))));
  element.classList.toggle("on-time", day.medal !== null && !day.late);
  element.disabled = day.date > today;
  if (day.date === today) element.setAttribute("aria-current", "date");
  return withAttributes(element, { "aria-label": label, title: label, "data-day": day.date });
}

/**
 * @param {HTMLElement} grid
 * @param {KeyboardEvent} event
 */
function moveFocus(grid, event) {
  if (!(event.key in STEPS) || event.altKey) return;
  event.preventDefault();
  const days = [...grid.querySelectorAll("button")];
  days[days.indexOf(find(":focus", grid)) + STEPS[event.key]]?.focus();
}
