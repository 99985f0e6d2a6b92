/** A win: the wreath of cards, the medal, the figures beside the player's best, and what is next. */

import { dealAtLevel, openGame } from "../../actions/play/opening.js";
import { changeWatch, find, make, onClick, setText } from "../../dom.js";
import { isOwnWin } from "../../game/outcome.js";
import { dayOf, formatTime } from "../../game/time.js";
import { hasLanded, language, positionId, showsWin } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { icon } from "../../widgets/controls.js";
import { text } from "../../words/messages.js";
import { mannerWords } from "../../words/results.js";
import { formatDay } from "../../words/titles.js";
import { medalImage } from "./medal.js";

/** @import {Compared, NextGame, Snapshot, Win} from "../../wire.js" */
/** @import {CardTable} from "../../table/table.js" */

/**
 * Shows the win's panel all at once, when the cards have landed and its figures have come.
 * @param {CardTable} table
 */
export function winPanel(table) {
  const panel = find("#win");
  const [ringHasChanged, wordsHaveChanged] = [changeWatch(), changeWatch()];
  onClick("#win-next", playNext);

  return () => {
    const { game } = state;
    const { win } = state.rewards;
    if (!game || !showsWin()) {
      panel.hidden = true;
      if (ringHasChanged(null)) find("#ring").replaceChildren();
      return;
    }
    if (!hasLanded() || !(game.lesson || win?.at === positionId())) return;
    const isArriving = Boolean(panel.hidden);
    if (wordsHaveChanged(game, win, state.rewards.levelOffer, language()))
      drawWords(game, win?.told ?? null);
    panel.hidden = false;
    if (!ringHasChanged(table.appearance, game.id)) return;
    panel.style.setProperty("--inside", `${table.celebrate(find("#ring"), isArriving)}px`);
  };
}

/** @returns {NextGame | null} What to offer: first a level that a run of wins has earned. */
function nextGame() {
  const level = offeredLevel();
  return level ? { level, daily: null } : (state.rewards.win?.told?.next ?? null);
}

const offeredLevel = () =>
  state.rewards.levelOffer?.at === positionId() && state.rewards.levelOffer.offer.level;

function playNext() {
  const next = nextGame();
  if (next?.daily) openGame("daily", { date: next.daily, level: next.level });
  else if (next) dealAtLevel(next.level);
}

/**
 * @param {Snapshot} game
 * @param {Win | null} win
 */
function drawWords(game, win) {
  const isTheirs = isOwnWin(game);
  const figures = { count: game.moves, time: formatTime(game.elapsed_ms) };
  const plainly = text(isTheirs ? "ending.result" : "ending.moves", figures);
  const manner = mannerWords(game, win);
  setText(find("#win h2"), text(isTheirs ? "ending.won" : "ending.solved"));
  setText(find("#medal p"), win ? manner : plainly);
  setText(find("#win-assisted"), win ? "" : manner);
  const award = win?.award;
  find("#win-award").replaceChildren(award ? medalImage(award.medal, award.late) : "");
  if (award) find("#win-award img").setAttribute("alt", text(`medal.${award.medal}.won`));
  find("#medal").classList.toggle("awarded", Boolean(award));

  find("#win-card").hidden = game.lesson !== null;
  find("#win-uncounted").hidden = !(game.practice || game.deal === null);
  find("#win-figures").hidden = !win;
  if (win) find("#win-figures").replaceChildren(...figuresOf(win));
  drawNext();
}

function drawNext() {
  const next = nextGame();
  const leads = Boolean(next?.daily || offeredLevel());
  const button = find("#win-next");
  button.hidden = !next;
  button.classList.toggle("primary", leads);
  find('#win [data-offer="new"]').classList.toggle("primary", !leads);
  if (!next) return;
  const { daily, level } = next;
  const key = !daily ? `offer.${level}` : daily === dayOf(new Date()) ? "win.today" : "win.day";
  const name = text(`level.${level}`).toLowerCase();
  setText(button, text(key, { level: name, date: daily ? formatDay(daily) : "" }));
}

/** @param {Win} win */
function figuresOf({ time, moves, streak, award }) {
  const isOfDays = award !== null && award.days > 0;
  const count = isOfDays ? award.days : streak;
  const value = make("b", "", isOfDays ? icon("flame") : "", String(count));
  const name = text(isOfDays ? "win.days" : "win.wins");
  return [
    compared(text("bar.time"), time, formatTime),
    compared(text("bar.moves"), moves, String),
    figure(isOfDays && !award.late ? "streak lit" : "streak", name, value, text("win.in_a_row")),
  ];
}

/**
 * @param {string} name
 * @param {Compared} figures
 * @param {(value: number) => string} format
 */
function compared(name, { value, best, is_record }, format) {
  const key = best === null ? "win.first" : is_record ? "win.was" : "win.best";
  const note = text(key, { best: format(best ?? 0) });
  const element = figure(is_record ? "record" : "", name, make("b", "", format(value)), note);
  if (is_record) element.append(make("dd", "rosette", text("win.record")));
  return element;
}

/**
 * @param {string} className
 * @param {string} name
 * @param {Node} value
 * @param {string} note
 */
const figure = (className, name, value, note) =>
  make("div", className, make("dt", "", name), make("dd", "", value, make("small", "", note)));
