/**
 * The whole page as one view. A view binds its controls to actions once, and returns a function
 * that makes its elements follow the state.
 */

import { find } from "../dom.js";
import { outcomeOf } from "../game/outcome.js";
import { challengePanels } from "../panels/challenge.js";
import { coachProgressPanel } from "../panels/coach-progress.js";
import { finishPanel } from "../panels/endings/finish.js";
import { levelOfferPanel } from "../panels/endings/level-offer.js";
import { lossPanels } from "../panels/endings/losses.js";
import { winPanel } from "../panels/endings/win.js";
import { longWorkPanel } from "../panels/long-work.js";
import { playbackPanel } from "../panels/playback.js";
import { puzzlePanel } from "../panels/puzzle.js";
import { timelinePanel } from "../panels/timeline/timeline.js";
import { trackerPanel } from "../panels/tracker.js";
import { troublePanel } from "../panels/trouble.js";
import { tutorialPanels } from "../panels/tutorial.js";
import { warningPanel } from "../panels/warning.js";
import { hasLanded, puzzleVerdict } from "../state/selectors.js";
import { state } from "../state/state.js";
import { requestRedraw } from "../state/store.js";
import { DoubleTapGuard } from "../widgets/double-tap.js";
import { announcerView } from "./announcer.js";
import { appearanceView } from "./appearance.js";
import { barView } from "./bar.js";
import { browserHistoryView } from "./browser-history.js";
import { dialogsView } from "./dialogs.js";
import { keyboardView } from "./keyboard.js";
import { noticeView } from "./notice.js";
import { soundsView } from "./sounds.js";
import { tableView } from "./table.js";

export function pageView() {
  const doubleTap = new DoubleTapGuard(requestRedraw);
  const { table, drawTable } = tableView();
  // In drawing order. A dialog gives back the focus before a panel takes it, and the keyboard
  // then sees whether it has been left on something hidden.
  const views = [
    appearanceView(),
    drawTable,
    barView(),
    dialogsView(),
    troublePanel(),
    longWorkPanel(),
    tutorialPanels(),
    puzzlePanel(),
    timelinePanel(),
    playbackPanel(),
    warningPanel(),
    trackerPanel(),
    coachProgressPanel(),
    finishPanel(),
    levelOfferPanel(),
    challengePanels(),
    lossPanels(),
    winPanel(table),
    noticeView(table),
    announcerView(),
    soundsView(),
    keyboardView(table),
    browserHistoryView(),
  ];

  return () => {
    for (const draw of views) draw();
    const { game } = state;
    find("#offline").hidden = state.device.isOnline;
    if (!game) return;
    // While a dead end is being searched for, `data-state` is not final.
    const isUnsure = game.searching || (game.puzzle && !puzzleVerdict());
    const isBusy =
      !hasLanded() ||
      isUnsure ||
      state.table.activity.isHandled ||
      doubleTap.active ||
      state.play.awaitsPause ||
      state.review.study?.isJudging === true;
    document.body.dataset.state = outcomeOf(game);
    document.body.toggleAttribute("data-busy", isBusy);
  };
}
