/** A month of daily deals. Each day marks the levels won, and any up to today can be played. */

import { find, make, withAttributes } from "../../dom.js";
import { dayOf } from "../../game/time.js";
import { button, iconButton, segments } from "../../widgets/controls.js";
import { LEVELS } from "../../wire.js";
import { formatDate, text } from "../../words/messages.js";

/** @import {Level} from "../../wire.js" */

const BEGINS_ON_MONDAY = 2024;

/**
 * @param {Record<string, string[]>} won The levels, by day.
 * @param {Level} firstLevel
 * @param {(date: string, level: Level) => void} play
 */
export function calendar(won, firstLevel, play) {
  let level = firstLevel;
  const now = new Date();
  let back = 0;
  const title = withAttributes(make("b", ""), { "aria-live": "polite" });
  const days = make("div", "days");
  const [earlier, later] = [1, -1].map((step) =>
    iconButton(
      "round",
      step > 0 ? "left" : "right",
      text(step > 0 ? "calendar.earlier" : "calendar.later"),
      () => {
        back += step;
        draw();
      },
    ),
  );

  function draw() {
    const [year, month] = [now.getFullYear(), now.getMonth() - back];
    const first = new Date(year, month, 1);
    title.textContent = `${formatDate(first, { month: "long" })} ${first.getFullYear()}`;
    later.disabled = back === 0;
    const weekdays = Array.from({ length: 7 }, (_, day) =>
      make("small", "", formatDate(new Date(BEGINS_ON_MONDAY, 0, 1 + day), { weekday: "short" })),
    );
    const length = new Date(year, month + 1, 0).getDate();
    const dates = Array.from({ length }, (_, day) => dayButton(new Date(year, month, day + 1)));
    days.replaceChildren(...weekdays, ...dates);
    find("button", days).style.gridColumn = String(first.getDay() || 7);
  }

  /** @param {Date} date */
  function dayButton(date) {
    const day = dayOf(date);
    const when = formatDate(date, { day: "numeric", month: "long" });
    const done = LEVELS.filter((each) => won[day]?.includes(each));
    const levels = done.map((each) => text(`level.${each}`).toLowerCase()).join(", ");
    const label = text(levels ? "calendar.won" : "calendar.play", { when, levels });
    const isWon = won[day]?.includes(level);
    const element = button(isWon ? "won" : "", String(date.getDate()), () => play(day, level));
    const marks = LEVELS.map((each) => make("i", done.includes(each) ? "done" : ""));
    if (levels) element.append(make("span", "", ...marks));
    element.disabled = day > dayOf(now);
    if (day === dayOf(now)) element.setAttribute("aria-current", "date");
    return withAttributes(element, { "aria-label": label, title: label, "data-day": day });
  }

  /** @type {[string, string][]} */
  const options = LEVELS.map((each) => [each, text(`level.${each}`)]);
  const choice = segments("daily-level", text("picker.level"), options, level, (chosen) => {
    level = /** @type {Level} */ (chosen);
    draw();
  });
  draw();
  return make("div", "calendar", choice, make("div", "month", earlier, title, later), days);
}
