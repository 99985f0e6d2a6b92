/** The panel that offers another level. At a win, the win's own panel does. */

import { dismissLevelOffer } from "../../actions/level-offer.js";
import { acceptLevelOffer } from "../../actions/play/opening.js";
import { find, onClick, setText } from "../../dom.js";
import {
  hasCoachPanel,
  hasLanded,
  positionId,
  showsOtherStep,
  showsWin,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { text } from "../../words/messages.js";

export function levelOfferPanel() {
  const panel = find("#level-offer");
  onClick(".link", acceptLevelOffer, panel);
  onClick(".close", dismissLevelOffer, panel);
  return () => {
    const hasRoom = hasLanded() && !hasCoachPanel() && !showsOtherStep() && !showsWin();
    const offer =
      hasRoom && state.rewards.levelOffer?.at === positionId() && state.rewards.levelOffer.offer;
    panel.hidden = !offer;
    if (!offer) return;
    setText(find("p", panel), text(`offer.${offer.after}`, { count: offer.games }));
    setText(find(".link", panel), text(`offer.${offer.level}`));
  };
}
