/** A month of daily deals. Those won are marked, and any up to today can be played. */

import { find, make, withAttributes } from "../dom.js";
import { dayOf } from "../game/clock.js";
import { button, iconButton } from "../ui/controls.js";
import { formatDate, text } from "../ui/messages.js";

const BEGINS_ON_MONDAY = 2024;

/**
 * @param {Set<string>} won
 * @param {(date: string) => void} play
 */
export function calendar(won, play) {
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
    const label = text(won.has(day) ? "calendar.won" : "calendar.play", { when });
    const element = button(won.has(day) ? "won" : "", String(date.getDate()), () => play(day));
    element.disabled = day > dayOf(now);
    if (day === dayOf(now)) element.setAttribute("aria-current", "date");
    return withAttributes(element, { "aria-label": label, title: label, "data-day": day });
  }

  draw();
  return make("div", "calendar", make("div", "month", earlier, title, later), days);
}
