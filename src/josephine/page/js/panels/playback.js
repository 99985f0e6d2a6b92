/** The controls of the win that the coach plays out. */

import {
  changePlaybackSpeed,
  closePlayback,
  runOrPausePlayback,
  stepPlayback,
} from "../actions/coach/playback.js";
import { changeWatch, find, onClick, setText } from "../dom.js";
import { hasRussianIndices, language, shownAdvice } from "../state/selectors.js";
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
    const { panel } = state;
    const { playbackSpeed } = state.coach;
    const playback = panel?.kind === "playback" ? panel : null;
    const icon = playback?.isRunning ? "pause" : "play";
    find("#playback").hidden = !playback;
    if (iconIsAnother(icon)) find("#playback-run use").setAttribute("href", `icons.svg#${icon}`);
    setText(find("#playback-run span"), text(`playback.${icon}`));
    setText(find("#playback-speed b"), `${playbackSpeed === 0.5 ? "½" : playbackSpeed}×`);
    const advice = playback && shownAdvice();
    // The words stay up while the next are fetched.
    if ((advice || !playback) && isReworded(advice?.combination, language(), hasRussianIndices())) {
      const words = advice ? combinationInWords(advice.combination, hasRussianIndices()) : [];
      find("#playback-caption").replaceChildren(...words);
    }
    if (isToggled(playback !== null) && playback) find("#playback-run").focus();
  };
}
