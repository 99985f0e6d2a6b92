/** Times and days, as the page writes them. */

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Writes a duration as 4:07, or 1:04:07.
 * @param {number} milliseconds
 */
export function formatTime(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const padded = (/** @type {number} */ part) => String(part % 60).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}

/**
 * Writes a date by the player's own calendar, as 2026-12-25.
 * @param {Date} date
 */
export const dayOf = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

/**
 * Returns noon on that day, by the player's own calendar.
 * @param {string} day As 2026-12-25.
 */
export const dateOf = (day) => new Date(`${day}T12:00`);

export const minutesEast = () => -new Date().getTimezoneOffset();

/** Returns the player's date and time zone, as `App` takes them. */
export const playersDay = () => ({
  date: dayOf(new Date()),
  minutes_east: minutesEast(),
  zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});
