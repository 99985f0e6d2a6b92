/**
 * The tab's entry in the browser's history. It remembers the tab's own game through a reload.
 * Opening a dialog adds a second entry, so that Back closes the dialog before it leaves the page.
 */

import { closeDialog } from "../actions/dialogs.js";
import { changeWatch } from "../dom.js";
import { gameInPlay } from "../state/selectors.js";
import { state } from "../state/state.js";

export function browserHistoryView() {
  const dialogIsToggled = changeWatch();
  let wasOnSecondEntry = isOnSecondEntry();
  let isLeavingSecondEntry = false;

  function addSecondEntry() {
    history.pushState({ ...history.state, isSecond: true }, "");
    wasOnSecondEntry = true;
  }

  addEventListener("popstate", () => {
    const cameBack = wasOnSecondEntry && !isOnSecondEntry() && !location.hash;
    const wasOurs = isLeavingSecondEntry;
    isLeavingSecondEntry = false;
    wasOnSecondEntry = isOnSecondEntry();
    rememberGame();
    if (!cameBack) return;
    if (wasOurs) {
      // Going back takes a moment, in which the player may have opened the next dialog.
      if (state.dialog) addSecondEntry();
    } else if (state.dialog) closeDialog();
    // No dialog is open, so the second entry was a leftover, and this Back should leave the page.
    else history.back();
  });

  return () => {
    rememberGame();
    if (!dialogIsToggled(state.dialog !== null) || isLeavingSecondEntry) return;
    if (state.dialog && !isOnSecondEntry()) addSecondEntry();
    else if (!state.dialog && isOnSecondEntry() && history.length === 2) {
      // With no page before this one, as in an installed game, only the system's Back can leave.
      // Elsewhere the entry stays, since going back could cancel a navigation that has begun.
      isLeavingSecondEntry = true;
      history.back();
    }
  };
}

const isOnSecondEntry = () => history.state?.isSecond === true;

function rememberGame() {
  const game = gameInPlay()?.id;
  if (!game || (game === history.state?.game && !location.search)) return;
  // A link is dropped from the address, so that a reload does not deal again.
  history.replaceState({ ...history.state, game }, "", location.pathname);
}
