/** The win, played out as real moves, so that the player can take over after any of them. */

import { state } from "../../state/state.js";
import { update } from "../../state/store.js";
import { ask, withdrawQuestion } from "./questions.js";

const SPEEDS = [1, 2, 4, 0.5];

export const runPlayback = () => update({ panel: { kind: "playback", isRunning: true } });

export function pausePlayback() {
  if (state.panel?.kind !== "playback") return;
  update({ panel: { kind: "playback", isRunning: false } });
  if (state.question?.name === "step") withdrawQuestion();
}

export function closePlayback() {
  pausePlayback();
  if (state.panel?.kind === "playback") update({ panel: null });
}

export function runOrPausePlayback() {
  if (state.panel?.kind === "playback" && state.panel.isRunning) pausePlayback();
  else runPlayback();
}

export function stepPlayback() {
  pausePlayback();
  ask("step");
}

export const changePlaybackSpeed = () =>
  update({ playbackSpeed: SPEEDS[(SPEEDS.indexOf(state.playbackSpeed) + 1) % SPEEDS.length] });
