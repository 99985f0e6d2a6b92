/** Games over time, as stacked bars. */

import { make, withAttributes } from "../../dom.js";
import { formatDate, text } from "../../words/messages.js";

/** @import {Period} from "../../wire.js" */

const PARTS = /** @type {const} */ (["not_won", "helped", "clean"]);

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const DATES = {
  day: { day: "numeric", month: "short" },
  week: { day: "numeric", month: "short" },
  month: { month: "short", year: "numeric" },
  year: { year: "numeric" },
};

/** @param {Period} period */
const totalOf = (period) => PARTS.reduce((sum, part) => sum + period[part], 0);

/**
 * @param {string} unit
 * @param {Period[]} periods
 */
export function chart(unit, periods) {
  const tallest = Math.max(...periods.map(totalOf));
  const when = (/** @type {Period} */ { start }) =>
    formatDate(new Date(`${start}T12:00`), DATES[unit]);
  const bars = periods.map((period) => {
    const total = totalOf(period);
    const parts = PARTS.filter((part) => period[part] > 0).map((part) => {
      const block = make("i", part);
      block.style.height = `${(85 * period[part]) / tallest}%`;
      return block;
    });
    const won = total - period.not_won;
    const label = text("chart.bar", { when: when(period), total, won, clean: period.clean });
    const bar = make("div", "", make("span", "", total ? String(total) : ""), ...parts);
    return withAttributes(bar, { role: "img", "aria-label": label, title: label });
  });
  const ends = [periods[0], periods[periods.length - 1]].map((end) => make("span", "", when(end)));
  const keys = [...PARTS]
    .reverse()
    .map((part) => make("span", "", make("i", part), text(`chart.${part}`)));
  return make(
    "div",
    "chart",
    make("h3", "", text(`chart.${unit}`)),
    make("div", "bars", ...(tallest ? bars : [make("p", "", text("chart.empty"))])),
    make("small", "ends", ...ends),
    make("small", "keys", ...keys),
  );
}
