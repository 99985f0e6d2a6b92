/** The panel that shows while the answer to a question is slow to come. */

import { dismissCoach } from "../actions/coach/coach.js";
import { find, onClick, setText } from "../dom.js";
import { coachProgress } from "../state/selectors.js";
import { text } from "../words/messages.js";

export function coachProgressPanel() {
  const panel = find("#working");
  const bar = find("progress", panel);
  onClick(".close", dismissCoach, panel);
  return () => {
    const waiting = coachProgress();
    panel.hidden = !waiting;
    if (!waiting) return;
    if (waiting.progress) bar.setAttribute("value", String(waiting.progress));
    else bar.removeAttribute("value");
    setText(find("p", panel), text(`working.${waiting.state}`));
  };
}
