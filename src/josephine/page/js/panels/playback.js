/** The controls of the win that the coach plays out. */

import {
  changePlaybackSpeed,
  closePlayback,
  runOrPausePlayback,
  stepPlayback,
} from "../actions/coach/playback.js";
import { changeWatch, find, onClick, setText } from "../dom.js";
import { hasRussianIndices, language, questionProgress } from "../state/selectors.js";
import { state } from "../state/state.js";
import { combinationInWords } from "../words/coach.js";
import { text } from "../words/messages.js";

export function playbackPanel() {
  const [isToggled, iconIsAnother, isReworded] = [changeWatch(), changeWatch(), changeWatch()];
  onClick("#playback-run", runOrPausePlayback);
  onClick("#playback-step", stepPlayback);
  onClick("#playback-speed", changePlaybackSpeed);
  onClick("#playback-stop", closePlayback);

  return () => {
    const { playback, advice } = state.coach;
    const isOpening = isToggled(playback !== null);
    find("#playback").hidden = !playback;
    if (!playback) return;
    const icon = playback.isRunning ? "pause" : "play";
    if (iconIsAnother(icon)) find("#playback-run use").setAttribute("href", `icons.svg#${icon}`);
    setText(find("#playback-run span"), text(`playback.${icon}`));
    setText(find("#playback-speed b"), `${playback.speed === 0.5 ? "½" : playback.speed}×`);
    const work = questionProgress();
    const waiting = work?.isPreparing ? "working.preparing" : "working.thinking";
    // The words stay up while the next are fetched, unless that is slow.
    const subject = advice?.combination ?? ((work || isOpening) && waiting);
    if (subject && isReworded(subject, language(), hasRussianIndices())) {
      const words = advice && combinationInWords(advice.combination, hasRussianIndices());
      find("#playback-caption").replaceChildren(...(words ?? [text(waiting)]));
    }
    if (isOpening) find("#playback-run").focus();
  };
}
