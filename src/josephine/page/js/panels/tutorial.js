/** The offer of the tutorial, and its lessons. Each is a game, whose snapshot has its stage. */

import { dismissWelcome, leaveTutorial, nextLesson } from "../actions/play/opening.js";
import { openChapter } from "../actions/school.js";
import { find, onClick, setText } from "../dom.js";
import { hasCoachPanel, positionId } from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";

export function tutorialPanels() {
  const [panel, welcome] = [find("#tutorial"), find("#welcome")];
  for (const answer of welcome.querySelectorAll("button")) {
    answer.addEventListener("click", dismissWelcome);
  }
  onClick("#tutorial-skip", leaveTutorial);
  onClick("#tutorial-next", nextLesson);
  onClick("#tutorial-school", () => openChapter("first"));

  return () => {
    const lesson = state.game?.lesson;
    welcome.hidden =
      !state.play.welcomeAt || state.play.welcomeAt !== positionId() || hasCoachPanel();
    panel.hidden = !lesson;
    if (!lesson) return;
    const { name, number, count, stage, move } = lesson;
    const isDone = stage !== null && move === null;
    const words = text(stage === null ? "tutorial.strayed" : `tutorial.${name}.${stage}`);
    setText(find("h2", panel), `${number}/${count} · ${text(`tutorial.${name}`)}`);
    setText(find("p", panel), words);
    setText(find("#tutorial-next"), text(number < count ? "tutorial.next" : "tutorial.finish"));
    find("#tutorial-next").hidden = !isDone;
    find("#tutorial-skip").hidden = isDone && number === count;
    find("#tutorial-school").hidden = !(isDone && number === count);
  };
}
