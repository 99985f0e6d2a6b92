/** The badge that answers "Can I still win?" for the position on the table. */

import { find, setText } from "../dom.js";
import { checksEveryMove, hasRoomForOutlook, mayCheckThisGame } from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";

export function outlookBadge() {
  const badge = find("#outlook");
  return () => {
    const { question, outlook } = state.coach;
    const asked = question?.name === "outlook" ? (question.waiting?.state ?? "thinking") : outlook;
    const verdict = asked ?? (mayCheckThisGame() ? "thinking" : "waiting");
    badge.hidden = !(hasRoomForOutlook() && (asked || checksEveryMove()));
    badge.dataset.verdict = verdict;
    setText(find("p", badge), text(`outlook.${verdict}`));
  };
}
