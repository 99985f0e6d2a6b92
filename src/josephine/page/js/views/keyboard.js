/** The whole game from the keys. */

import { withdrawAdvice } from "../actions/coach/advice.js";
import { COMMANDS } from "../actions/commands.js";
import { closeDialog } from "../actions/dialogs.js";
import { refuse } from "../actions/notices.js";
import { reach, readPile } from "../actions/play/gestures.js";
import { play } from "../actions/play/moves.js";
import { allSaved } from "../actions/play/queue.js";
import { canFill, choose, clearSelection, pickUp } from "../actions/play/selection.js";
import { FOUNDATION, foundationsOf, isColumn, isFoundation, STOCK, WASTE } from "../game/piles.js";
import { currentVariant, hasSelection, playedPosition } from "../state/selectors.js";
import { state } from "../state/state.js";
import { redrawNow } from "../state/store.js";

/** @import {Piles} from "../game/types.js" */
/** @import {CardTable} from "../table/table.js" */

const PAIR_MS = 1500;

/** @type {Record<string, string>} */
const PILES = {
  0: "10",
  "-": "11",
  "=": "12",
  "\\": "13",
  s: STOCK,
  d: STOCK,
  w: WASTE,
  f: FOUNDATION,
};
/** @type {Record<string, string>} */
const COMMAND_KEYS = {
  z: "undo",
  u: "undo",
  y: "redo",
  h: "hint",
  c: "tracker",
  t: "timeline",
  m: "menu",
  "?": "keys",
};

/**
 * Names a key in any layout. A Latin letter stands for itself. Other letters, and the keys of the
 * thirteen columns, go by their place on the keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  if (key === "?" || (code === "Slash" && shiftKey)) return "?";
  if (/^[a-z]$/i.test(key)) return key.toLowerCase();
  if (/^(Key|Digit).$/.test(code)) return code.slice(-1).toLowerCase();
  return { Minus: "-", Equal: "=", Backslash: "\\" }[code] ?? key;
}

/** @param {CardTable} table */
export function keyboardView(table) {
  const keyboard = new Keyboard(table);
  return () => keyboard.rescueFocus();
}

class Keyboard {
  /** Keys wait their turn, since each needs the table that the one before it leaves. */
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {Element | null} What has the focus, if the keys put it there. */
  #focused = null;
  /** @type {{code: string, at: number} | null} The refusal of the last pile key, and its time. */
  #refusedKey = null;
  #table;

  /** @param {CardTable} table */
  constructor(table) {
    this.#table = table;
    this.handles = table.cursor;
    this.handles.onPress = () => this.#onCards(() => this.#enter());
    addEventListener("focusin", ({ target }) => {
      this.#focused = target instanceof Element && target.matches(":focus-visible") ? target : null;
    });
    // First in line, so that Escape still finds a drag that it is about to end.
    document.addEventListener("keydown", (event) => {
      if (event.key === "Escape") withdrawAdvice();
      // A dialog that is still loading cannot hear Escape itself.
      if (event.key === "Escape" && state.dialog && !document.querySelector("dialog[open]")) {
        return closeDialog();
      }
      if (event.altKey || state.dialog || !state.game) return;
      if (this.#act(event)) event.preventDefault();
    });
    // Firefox presses a button when the space bar comes up, whatever was done when it went down.
    addEventListener("keyup", (event) => {
      if (event.key === " " && this.handles.hasFocus) event.preventDefault();
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {unknown} Truthy if the key is ours.
   */
  #act(event) {
    const key = keyOf(event);
    const command = key === "z" && event.shiftKey ? "redo" : COMMAND_KEYS[key];
    if (event.ctrlKey || event.metaKey) return "zy".includes(key) && this.#command(command);
    if (command) return this.#command(command);
    // Escape queues behind any waiting key, which it is meant to cancel. Otherwise it acts at once.
    if (key === "Escape")
      return this.#waiting ? this.#inTurn(() => this.#escape()) : this.#escape();
    if (key === "r") return this.#inTurn(() => readPile(this.handles.pile));

    const pile = /^[1-9]$/.test(key) ? key : PILES[key];
    // A key held down must not run through the stock.
    if (pile) return event.repeat || this.#onCards(() => this.#choosePile(pile));
    if (key.startsWith("Arrow") && !document.activeElement?.matches("#timeline input")) {
      return this.#inTurn(() => this.#arrow(key));
    }
    if (!this.handles.hasFocus || (key !== "Enter" && key !== " ")) return false;
    return event.repeat || this.#onCards(() => (key === " " ? this.#space() : this.#enter()));
  }

  /** @param {() => void} act */
  #inTurn(act) {
    this.#waiting++;
    this.#queue = this.#queue
      .then(allSaved)
      .then(() => {
        // The cursor goes by the table as drawn, and the next key by what this one leaves.
        redrawNow();
        this.#table.skipToEnd();
        act();
        redrawNow();
      })
      .catch(reportError)
      .finally(() => this.#waiting--);
    return true;
  }

  /** @param {string} name */
  #command(name) {
    // These queue up with the moves by themselves, and should not wait for a slow server.
    if (name === "undo" || name === "redo")
      this.#queue = this.#queue.then(COMMANDS[name]).then(redrawNow);
    else this.#inTurn(COMMANDS[name]);
    return true;
  }

  /** @param {() => void} act */
  #onCards(act) {
    return state.device.isOnline && this.#inTurn(() => reach() && act());
  }

  /** @param {string} key */
  #arrow(key) {
    const { handles } = this;
    const held = state.table.selection.hand;
    const isOnHeld = held?.pile === handles.pile;
    if (!handles.hasFocus) handles.moveTo(handles.pile);
    else if (key === "ArrowUp") handles.moveUp(!held || isOnHeld);
    else if (key === "ArrowDown") handles.moveDown();
    else handles.moveAcross(key === "ArrowRight" ? 1 : -1);
    // Up and down take more or less of the run in hand.
    if (isOnHeld && held.pile === handles.pile) pickUp(handles.hand);
  }

  #escape() {
    if (hasSelection() || this.#table.activity.isDragging) return clearSelection();
    /** @type {HTMLElement | null} */
    const close = document.querySelector(
      ":is(#dock, #overlay) > :not([hidden], #trouble) :is(.close, #playback-stop)",
    );
    close?.click();
  }

  /** Moves the focus to the table if the control that had it is now hidden or disabled. */
  rescueFocus() {
    const focused = this.#focused;
    if (!focused || state.dialog) return;
    if (focused.getClientRects().length > 0 && !focused.matches(":disabled")) return;
    this.#focused = null;
    this.handles.moveTo(this.handles.pile);
  }

  #enter() {
    const { hand } = this.handles;
    choose(hand);
    if (!state.table.selection.hand) this.handles.moveTo(hand.pile);
  }

  #space() {
    const { hand } = this.handles;
    if (hasSelection() || hand.pile === STOCK || hand.cards.length === 0) this.#enter();
    else play(hand, null);
  }

  /** @param {string} name */
  #choosePile(name) {
    const piles = playedPosition()?.piles ?? {};
    const pile = name === FOUNDATION ? foundationsOf(piles)[0] : name;
    if (this.#refuses(pile, piles)) return;
    const isFirst = !hasSelection() && pile !== STOCK;
    const held = state.table.selection.hand;
    const runs = (playedPosition()?.grips ?? [])
      .filter(({ source, drops }) => source === pile && Object.keys(drops).some(isColumn))
      .map(({ count }) => count);
    // Where runs are carried, a key takes one card. More follow if the target needs them.
    const takesRun = !held && currentVariant()?.runs_move;
    const count = held?.pile === pile ? held.cards.length : takesRun ? Math.max(1, ...runs) : 1;
    this.handles.moveTo(pile, count - 1);
    this.#enter();
    // Pick up even a card that cannot move, so that the second key explains the refusal and does
    // not begin another move.
    if (isFirst && !hasSelection()) pickUp(this.handles.hand);
  }

  /**
   * Refuses a pile's key that can begin no move, and returns whether it did. Moves are typed in
   * pairs of keys, so a key that soon follows a refused one is refused too.
   * @param {string} pile
   * @param {Piles} piles
   */
  #refuses(pile, piles) {
    const first = this.#refusedKey;
    const isSecond = first && pile !== STOCK && performance.now() - first.at < PAIR_MS;
    const code = isSecond ? first.code : this.#obstacleTo(pile, piles);
    const beginsPair = code && !isSecond && !hasSelection();
    this.#refusedKey = beginsPair ? { code, at: performance.now() } : null;
    if (!code) return false;
    clearSelection();
    refuse(code);
    return true;
  }

  /**
   * @param {string} pile
   * @param {Piles} piles
   */
  #obstacleTo(pile, piles) {
    if (!(pile in piles)) return "no_such_column";
    if (state.table.selection.hand || pile === STOCK) return null;
    if (pile === WASTE) return piles[pile].length > 0 ? null : "waste_empty";
    const isPlace = isFoundation(pile) || piles[pile].length === 0;
    return isPlace && !canFill(pile) ? "nothing_fits" : null;
  }
}
