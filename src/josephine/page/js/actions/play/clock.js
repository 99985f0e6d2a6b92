/** The stopwatch of the time spent playing. */

import { elapsedMs } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { updateIn } from "../../state/store.js";

/** @param {number} milliseconds What it shows until it is next run. */
export const stopClockAt = (milliseconds) =>
  updateIn("play", { clock: { banked: milliseconds, runningSince: null } });

/** @param {boolean} isRunning */
export function runClock(isRunning) {
  if (isRunning === (state.play.clock.runningSince !== null)) return;
  updateIn("play", {
    clock: { banked: elapsedMs(), runningSince: isRunning ? performance.now() : null },
  });
}
