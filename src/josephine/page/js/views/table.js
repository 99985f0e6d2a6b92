/** Hands the table its part of the state, and joins its gestures to actions. */

import { openDialog } from "../actions/dialogs.js";
import { noteTableActivity, pointerGestures } from "../actions/play/gestures.js";
import { changeWatch, onClick } from "../dom.js";
import {
  chosenDeck,
  currentVariant,
  ghost,
  hasLanded,
  hasRedeal,
  isTrying,
  knownGrips,
  payoffPile,
  puzzleVerdict,
  seenStock,
  showsOtherStep,
  sourcesFor,
  targetsOf,
} from "../state/selectors.js";
import { state } from "../state/state.js";
import { requestRedraw } from "../state/store.js";
import { CardTable } from "../table/table.js";

export function tableView() {
  const table = new CardTable(pointerGestures, requestRedraw);
  const dragIsCancelled = changeWatch();
  for (const [button, dialog] of Object.entries({ "#browse": "waste", "#peek": "stock" })) {
    onClick(button, () => {
      table.skipToEnd();
      openDialog(dialog);
    });
  }
  // The card under the keyboard's cursor lights up those related to it.
  addEventListener("focusin", requestRedraw);

  function drawTable() {
    const { settings } = state;
    const { selection } = state.table;
    const { hand, place } = selection;
    if (dragIsCancelled(state.table.cancelledDrags)) table.cancelDrag();
    table.show(state.table.frames, {
      deck: chosenDeck(),
      leftHanded: settings.left_handed,
      speed: settings.speed,
    });
    noteTableActivity(table.activity);
    const pile = hasLanded() && (payoffPile() ?? puzzleVerdict()?.card?.pile);
    table.mark({
      grips: knownGrips(),
      chosen: hand,
      lit: hand ? targetsOf(hand) : place ? [place, ...sourcesFor(place)] : pile ? [pile] : [],
      aimed: place,
      sought: state.game?.puzzle?.card ?? null,
      ghost: hasLanded() ? ghost() : null,
      relatedBy: hasLanded() && settings.light_kin ? currentVariant() : null,
      stock: hasRedeal() ? "redeal" : seenStock().length > 0 ? "seen" : null,
      isReadOnly: showsOtherStep() && !isTrying(),
      isInert: !state.device.isOnline,
    });
  }

  return { table, drawTable };
}
