/** The dialog that lists past and unfinished games, a page at a time. */

import { closeDialog } from "../actions/dialogs.js";
import { offer } from "../actions/notices.js";
import { openGame } from "../actions/play/opening.js";
import { setDeleted } from "../actions/saves.js";
import { call } from "../connection/api.js";
import { make, withAttributes } from "../dom.js";
import { CARDS_IN_A_DECK } from "../game/piles.js";
import { formatTime } from "../game/time.js";
import { medalImage } from "../panels/endings/medal.js";
import { state } from "../state/state.js";
import { plantImage } from "../table/pictures.js";
import { button, iconButton, scrolling, segments } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { errorWords } from "../words/errors.js";
import { formatDate, text } from "../words/messages.js";
import { dealInWords } from "../words/titles.js";
import { variantName } from "../words/variants.js";

/** @import {PastGame} from "../wire.js" */

const SHELVES = /** @type {const} */ (["all", "unfinished", "won"]);
/** @typedef {(typeof SHELVES)[number]} Shelf */
const PAGE = 30;
const MEDALS = /** @type {const} */ ({ easy: "bronze", medium: "silver", hard: "gold" });

/** @returns {Promise<import("../widgets/dialog.js").Dialog>} */
export async function historyDialog() {
  const list = make("ul", "");
  const empty = make("p", "empty", text("history.empty"));
  const more = button("button", text("history.more"), () => load(shelf, last));
  /** @type {Shelf} */
  let shelf = SHELVES[0];
  /** @type {number | null} */
  let last = null;
  /** @type {Map<string, {gap: HTMLElement, restore: () => Promise<unknown>}>} By the game's id. */
  const deleted = new Map();

  /**
   * @param {Shelf} wanted
   * @param {number | null} before
   */
  async function load(wanted, before) {
    shelf = wanted;
    const games = await call("history", { shelf, before }, { patient: true });
    if (wanted !== shelf || (before !== null && before !== last)) return;
    // On every tab, the games deleted from this dialog can still be brought back.
    if (before === null) list.replaceChildren(...[...deleted.values()].map(({ gap }) => gap));
    list.append(...games.map(rowFor));
    last = games.at(-1)?.recency ?? null;
    more.hidden = games.length < PAGE;
    empty.hidden = list.children.length > 0;
  }

  /** @param {PastGame} game */
  function rowFor(game) {
    const { id, result } = game;
    const acts = {
      ...(result === "unfinished" && { resume: () => openGame("resume", { id }) }),
      ...(result === "lost" && { open: () => openGame("resume", { id }) }),
      replay: () => openGame("view", { id }),
      again: () => openGame("again", { id }),
    };
    const buttons = Object.entries(acts).map(([name, act]) => {
      const element = button("button", text(`history.${name}`), () => {
        closeDialog();
        act();
      });
      return withAttributes(element, { "aria-describedby": `game-${id}` });
    });
    const bin = iconButton("round", "delete", text("history.delete"), () => remove(game, row));
    withAttributes(bin, { "aria-describedby": `game-${id}` });
    const summary = summaryOf(game);
    const row = make("li", "", summary, make("div", "choices", ...buttons));
    // A daily that shows in the garden cannot be deleted, so its medal or bud replaces the bin.
    row.append(game.in_garden ? keptMark(game) : bin);
    return row;
  }

  /**
   * Deletes the game. A button that restores it takes the row's place, so no other row moves.
   * @param {PastGame} game
   * @param {HTMLElement} row
   */
  async function remove(game, row) {
    const { id } = game;
    const [wasOnTable, deletedFrom] = [state.game?.id === id, shelf];
    const restore = async () => {
      if (!(await succeeds(setDeleted(id, false), gap))) return;
      deleted.delete(id);
      gap.replaceWith(row);
      row.querySelector("button")?.focus();
      if (row.isConnected && shelf !== deletedFrom) await load(shelf, null);
      if (wasOnTable) openGame("resume", { id });
    };
    const undo = button("button", text("notice.deleted.restore"), restore);
    const name = make("small", "", dealInWords(game));
    const gap = make("li", "deleted", make("div", "", text("notice.deleted"), name), undo);
    if (!(await succeeds(setDeleted(id, true), row))) return;
    deleted.set(id, { gap, restore });
    gap.style.minHeight = `${row.offsetHeight}px`;
    row.replaceWith(gap);
    undo.focus();
    if (wasOnTable) openGame("resume", {});
  }

  /**
   * @param {ReturnType<typeof setDeleted>} change
   * @param {HTMLElement} row Where to say why not.
   */
  async function succeeds(change, row) {
    row.querySelector("[role=alert]")?.remove();
    const error = await change;
    if (error)
      row.append(withAttributes(make("p", "", ...errorWords(error, false)), { role: "alert" }));
    return !error;
  }

  function offerToRestore() {
    const all = [...deleted.values()];
    const restoreAll = () => Promise.all(all.map(({ restore }) => restore()));
    if (all.length === 1) offer("notice.deleted", "notice.deleted.restore", restoreAll);
    else if (all.length > 1) {
      offer("notice.deleted.many", "notice.deleted.many.restore", restoreAll, {
        count: all.length,
      });
    }
  }

  await load(shelf, null);
  /** @type {[string, string][]} */
  const options = SHELVES.map((name) => [name, text(`history.shelf.${name}`)]);
  const shelves = segments("shelf", text("menu.history"), options, shelf, (name) =>
    load(/** @type {Shelf} */ (name), null),
  );
  return {
    element: dialogElement("history", text("menu.history"), shelves, scrolling(list, empty, more)),
    onClosed: offerToRestore,
  };
}

/** @param {PastGame} game */
function keptMark({ level, won_at }) {
  const label = text("history.in_garden");
  const mark =
    won_at && level ? medalImage(MEDALS[level]) : make("span", "medal", plantImage("bud"));
  return withAttributes(mark, { role: "img", "aria-label": label, title: label });
}

/** @param {PastGame} game */
function summaryOf(game) {
  const variant = state.variants[game.variant];
  const cards = variant.decks * CARDS_IN_A_DECK;
  const when = formatDate(new Date(game.won_at ?? game.started_at), { dateStyle: "medium" });
  const figures = { count: game.moves, time: formatTime(game.elapsed_ms) };
  const length =
    game.moves > 0 && text(game.elapsed_ms ? "ending.result" : "ending.moves", figures);
  const result = game.won_at && !game.begun ? "solved" : game.result;
  const summary = make(
    "div",
    "",
    make("b", "", variantName(variant)),
    " ",
    make("span", `result ${result}`, text(`history.${result}`)),
    make("small", "", dealInWords(game), game.practice ? ` · ${text("bar.practice")}` : ""),
    game.spare_copy ? make("small", "", text("history.spare_copy")) : "",
    make("small", "", length ? `${when} · ${length}` : when),
    game.result === "lost"
      ? make("small", "", text("ending.score", { home: game.score, cards }))
      : "",
  );
  return withAttributes(summary, { id: `game-${game.id}` });
}
