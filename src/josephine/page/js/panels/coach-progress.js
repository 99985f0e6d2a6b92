/** The panel that shows while the answer to a question is slow to come. */

import { dismissCoach } from "../actions/coach/coach.js";
import { find, onClick, setText } from "../dom.js";
import { floatingProgress } from "../state/selectors.js";
import { text } from "../words/messages.js";

export function coachProgressPanel() {
  const panel = find("#working");
  const bar = find("progress", panel);
  onClick(".close", dismissCoach, panel);
  return () => {
    const work = floatingProgress();
    panel.hidden = !work;
    if (!work) return;
    if (work.progress) bar.setAttribute("value", String(work.progress));
    else bar.removeAttribute("value");
    setText(find("p", panel), text(work.isPreparing ? "working.preparing" : "working.thinking"));
  };
}
