/** The warning below the table that the game can no longer be won. */

import { dismissWarning, goBackBeforeLoss } from "../actions/coach/warning.js";
import { find, onClick, setText } from "../dom.js";
import { hasCoachPanel } from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";

export function warningPanel() {
  const panel = find("#warning");
  onClick(".close", dismissWarning, panel);
  onClick("#warning-back", goBackBeforeLoss);

  return () => {
    const [{ game }, { loss }] = [state, state.coach];
    panel.hidden = !loss || loss.isDismissed || hasCoachPanel();
    if (!game || !loss) return;
    const hasWayBack = loss.last_winnable >= 0;
    const count = game.moves - loss.last_winnable;
    const plainly = loss.first_lost === 0 ? "review.never" : "warning.lost";
    setText(find("p", panel), text(hasWayBack ? "warning.since" : plainly, { count }));
    find("#warning-back").hidden = !hasWayBack;
    find('[data-offer="review"]', panel).hidden = loss.first_lost === 0;
    find('[data-offer="new"]', panel).hidden = hasWayBack;
  };
}
