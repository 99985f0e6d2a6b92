/** Acts on the table's gestures, and on Undo, Redo and Restart. */

import { gripOf } from "../../game/piles.js";
import {
  hasSelection,
  isLookingBack,
  isTrying,
  knownGrips,
  shownPiles,
  targetsOf,
  wantedStep,
} from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { update, updateIn } from "../../state/store.js";
import { withdrawAdvice } from "../coach/advice.js";
import { pausePlayback } from "../coach/playback.js";
import { scrubTo } from "../lookback.js";
import { clearNotice, refuse } from "../notices.js";
import { leaveStudy, stepBack, stepForward } from "../review/study.js";
import { draw, play, travel } from "./moves.js";
import { putCardsDown } from "./position.js";
import { choose, clearSelection, pickUp, tap } from "./selection.js";

/** @import {Hand, TableActivity} from "../../game/types.js" */

/** Handles the start of any press on the table. Returns whether the press may move cards. */
export function reach() {
  clearNotice();
  const { study } = state.review;
  if (study) {
    // The lit card invites a tap, so a press on the table plays the move that is shown.
    if (study.stage === "line" && study.made < study.moment.better.length) stepForward();
    else if (!isTrying() && !study.isJudging) refuse("looking");
    return isTrying() && !study.isJudging;
  }
  if (isLookingBack()) {
    refuse("looking");
    return false;
  }
  pausePlayback();
  return true;
}

export const pointerGestures = {
  reach,
  tap,
  drag: clearSelection,
  drop: play,

  draw() {
    clearSelection();
    draw();
  },

  /** @param {Hand} hand */
  hold(hand) {
    const canPickUp = !hasSelection() && gripOf(knownGrips(), hand) !== undefined;
    if (canPickUp) pickUp(hand);
    return canPickUp;
  },

  /** @param {{pile: string, isOn: boolean} | null} place */
  pressFelt(place) {
    const { hand } = state.table.selection;
    const isEmpty = place?.isOn && shownPiles()[place.pile].length === 0;
    if (place && (isEmpty || (hand && targetsOf(hand).includes(place.pile)))) {
      choose({ pile: place.pile, at: 0, cards: [] });
    } else {
      clearSelection();
      withdrawAdvice();
    }
  },

  repeatClick() {
    if (state.table.selection.place) clearSelection();
  },
};

/**
 * Moves the game through its history, or only the view while the player is looking back.
 * @param {"undo" | "redo" | "restart"} action
 * @param {{steps?: number}} [body]
 */
export function stepThroughHistory(action, body) {
  if (!state.device.isOnline) return;
  putCardsDown();
  if (state.review.study) {
    ({ undo: stepBack, redo: stepForward, restart: leaveStudy })[action]();
    return;
  }
  if (state.timeline.isOpen) {
    scrubTo({ undo: wantedStep() - 1, redo: wantedStep() + 1, restart: 0 }[action]);
    return;
  }
  pausePlayback();
  travel(action, body);
}

/**
 * Has a screen reader read out a pile.
 * @param {string} pile
 */
export const readPile = (pile) =>
  update({ announcement: { kind: "pile", pile, cards: shownPiles()[pile] ?? [] } });

/** @param {TableActivity} table */
export function noteTableActivity(table) {
  const names = /** @type {(keyof TableActivity)[]} */ (Object.keys(table));
  if (names.some((name) => table[name] !== state.table.activity[name]))
    updateIn("table", { activity: table });
}
