/** The garden at Malmaison: a bed for each month. Any day up to today can be chosen in it. */

import { houseSvg, pondSvg } from "../../../art/malmaison.js";
import { find, make, setText, withAttributes } from "../../dom.js";
import { dateOf, dayOf } from "../../game/time.js";
import { picture, plantImage } from "../../table/pictures.js";
import { button, iconButton } from "../../widgets/controls.js";
import { formatDate, text } from "../../words/messages.js";
import { keepsakeRow } from "./keepsake.js";

/** @import {Day, Today} from "../../wire.js" */

const BEGINS_ON_MONDAY = 2024; // a year whose first days give the weekdays' names in order
const WEEK = 7;

/** @type {Record<string, number>} How many days each key moves the focus. */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -WEEK, ArrowDown: WEEK };

/**
 * @param {(month: string) => unknown} turnTo It is given the month's first day.
 * @param {(day: Day) => unknown} choose
 */
export function garden(turnTo, choose) {
  let first = new Date();
  const name = make("b", "");
  const title = make("div", "", make("small", "", text("garden.name")), name);
  title.setAttribute("aria-live", "polite");
  const [grid, keepsake] = [make("div", "days"), make("div", "keepsake")];
  /** @param {number} months */
  const turn = (months) => turnTo(dayOf(new Date(first.getFullYear(), first.getMonth() + months)));
  const earlier = iconButton("round", "left", text("garden.earlier"), () => turn(-1));
  const later = iconButton("round", "right", text("garden.later"), () => turn(1));
  for (const arrow of [earlier, later]) arrow.toggleAttribute("data-repeats");
  const heading = make("div", "month", earlier, title, later);
  const sky = make("div", "sky", heading, picture("house", houseSvg));
  const element = make("section", "", make("div", "garden", sky, grid), keepsake);
  grid.addEventListener("keydown", (event) => moveFocus(grid, event));

  /**
   * @param {Today} card
   * @param {string} today
   */
  function show(card, today) {
    const { days } = card;
    first = dateOf(days[0].date);
    setText(name, `${formatDate(first, { month: "long" })} ${first.getFullYear()}`);
    const isLatest = days.some(({ date }) => date >= today);
    if (isLatest && document.activeElement === later) earlier.focus();
    later.disabled = isLatest;
    const grown = days.filter(({ plant }) => plant === "bloom" || plant === "bud").length;
    const hasSwans = grown >= card.well_kept;
    const pond = picture(`pond ${hasSwans}`, () => pondSvg(hasSwans));
    const weekdays = Array.from({ length: WEEK }, (_, day) =>
      make("small", "", formatDate(new Date(BEGINS_ON_MONDAY, 0, 1 + day), { weekday: "short" })),
    );
    grid.replaceChildren(...weekdays, ...days.map((day) => dayButton(day, today, choose)), pond);
    find("button", grid).style.gridColumn = String(first.getDay() || WEEK);
    keepsake.replaceChildren(...keepsakeRow(grown, card));
  }

  /**
   * Marks the chosen day. That day, or else the first, is the month's one stop for Tab.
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
  const { plant } = day;
  const date = dateOf(day.date);
  const when = formatDate(date, { day: "numeric", month: "long" });
  const won = day.dailies.filter(({ standing }) => standing === "won");
  const levels = won.map(({ level }) => text(`level.${level}`).toLowerCase()).join(", ");
  const key = plant === "bloom" && won.every(({ late }) => late) ? "late" : plant;
  const label = key ? text(`garden.${key}`, { when, levels }) : when;
  const growth = plant === "bloom" ? won.map(({ medal }) => medal) : plant;
  const element = button(plant ?? "", plantImage(growth, date.getDate()), () => choose(day));
  element.append(make("b", "", String(date.getDate())));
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
