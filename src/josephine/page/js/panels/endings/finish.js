/** The offer to play out a plain ending. */

import { declineFinish, finish } from "../../actions/play/moves.js";
import { find, onClick, setText } from "../../dom.js";
import { hasCoachPanel } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { text } from "../../words/messages.js";

export function finishPanel() {
  const panel = find("#finish");
  onClick(".primary", finish, panel);
  onClick(".close", declineFinish, panel);
  return () => {
    const { game, play } = state;
    // While the next position is searched, the offer stays as it was, so that it does not flicker.
    const isPlain = game?.searching ? !panel.hidden : game?.can_finish;
    const isLeftAlone = !hasCoachPanel() && !play.isViewing;
    panel.hidden = !(isPlain && isLeftAlone && game?.id !== play.finishDeclinedIn);
    setText(find("p", panel), panel.hidden ? "" : text("finish.offer"));
  };
}
