/** The win, played out as real moves, so that the player can take over after any of them. */

import { positionId } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { withdrawAdvice } from "./advice.js";
import { ask, withdrawQuestion } from "./questions.js";

const SPEEDS = [1, 2, 4, 0.5];

export const runPlayback = () => update({ panel: { kind: "playback", isRunning: true } });

export function pausePlayback() {
  if (state.panel?.kind !== "playback") return;
  update({ panel: { kind: "playback", isRunning: false } });
  if (state.coach.question?.name === "step") withdrawQuestion();
}

export function closePlayback() {
  pausePlayback();
  if (state.panel?.kind !== "playback") return;
  update({ panel: null });
  updateIn("coach", { previewedPosition: null });
  if (state.coach.question?.name === "preview") withdrawQuestion();
  withdrawAdvice();
}

export function runOrPausePlayback() {
  if (state.panel?.kind === "playback" && state.panel.isRunning) pausePlayback();
  else runPlayback();
}

/** Plays the combination that is shown, and pauses. */
export const stepPlayback = () =>
  update({ panel: { kind: "playback", isRunning: true, stopsAt: null } });

/** Has each combination shown before it is played, and ends a step where its combination ends. */
export function followPlayback() {
  const { panel, game } = state;
  const { advice, question } = state.coach;
  if (panel?.kind !== "playback" || !game || !positionId() || question) return;
  if (panel.stopsAt && game.moves >= panel.stopsAt) pausePlayback();
  if (!isPreviewed()) ask("preview");
  else if (panel.stopsAt === null) {
    const left = advice ? advice.combination.moves.length - advice.made : 1;
    update({ panel: { ...panel, stopsAt: game.moves + left } });
    ask("step");
  }
}

const isPreviewed = () =>
  state.coach.advice !== null || state.coach.previewedPosition === positionId();

export const changePlaybackSpeed = () =>
  updateIn("coach", {
    playbackSpeed: SPEEDS[(SPEEDS.indexOf(state.coach.playbackSpeed) + 1) % SPEEDS.length],
  });
