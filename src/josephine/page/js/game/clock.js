/** A stopwatch for the time spent playing. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #runningSince = null;

  get elapsed() {
    const running = this.#runningSince === null ? 0 : performance.now() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  /** @param {number} milliseconds The time that it shows until it is next run. */
  stopAt(milliseconds) {
    this.#banked = milliseconds;
    this.#runningSince = null;
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.elapsed;
    this.#runningSince = running ? performance.now() : null;
  }
}

/**
 * As 4:07, or 1:04:07.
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
 * By the player's own calendar, as 2026-12-25.
 * @param {Date} date
 */
export const dayOf = (date) =>
  new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
