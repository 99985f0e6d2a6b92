/** Past and unfinished games, a page at a time. */

import { make, withAttributes } from "../dom.js";
import { ApiError } from "../game/api.js";
import { formatTime } from "../game/clock.js";
import { CARDS_IN_A_DECK } from "../game/piles.js";
import { dealInWords } from "../ui/bar.js";
import { button, iconButton, scrolling, segments } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { errorWords } from "../ui/errors.js";
import { formatDate, text } from "../ui/messages.js";

/** @import {Context} from "../game/types.js" */

/**
 * @typedef {object} PastGame
 * @property {string} id
 * @property {string} variant
 * @property {string | null} deal
 * @property {string | null} level
 * @property {string | null} daily
 * @property {string} started_at
 * @property {string | null} won_at
 * @property {number} moves
 * @property {number} elapsed_ms
 * @property {"unfinished" | "lost" | "watched" | "won" | "clean" | "assisted"} result
 * @property {number} score
 * @property {boolean} begun
 * @property {boolean} practice
 * @property {number} recency
 */

const SHELVES = ["all", "unfinished", "won"];
const PAGE = 30;

/** @param {Context} context */
export async function open({ api, session, notice, wayBack, variants, openGame }) {
  const list = make("ul", "");
  const empty = make("p", "empty", text("history.empty"));
  const more = button("button", text("history.more"), () => load(shelf, last));
  let shelf = SHELVES[0];
  /** @type {number | null} */
  let last = null;
  /** @type {(() => Promise<unknown>) | null} Brings back the game deleted last. */
  let restoreLast = null;

  /**
   * @param {string} wanted
   * @param {number | null} before
   */
  async function load(wanted, before) {
    shelf = wanted;
    /** @type {PastGame[]} */
    const games = await api.request("history", { shelf, before });
    if (wanted !== shelf || (before !== null && before !== last)) return;
    if (before === null) list.replaceChildren();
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
        dialog.close();
        act();
      });
      return withAttributes(element, { "aria-describedby": `game-${id}` });
    });
    const bin = iconButton("round", "delete", text("history.delete"), () => remove(game, row));
    withAttributes(bin, { "aria-describedby": `game-${id}`, "data-once": "" });
    const summary = summaryOf(game, variants[game.variant].decks * CARDS_IN_A_DECK);
    const row = make("li", "", summary, make("div", "choices", ...buttons), bin);
    return row;
  }

  /**
   * The way back takes the row's place, at the row's height, so that no other row moves.
   * @param {PastGame} game
   * @param {HTMLElement} row
   */
  async function remove({ id }, row) {
    const wasInHand = session.game?.id === id;
    const restore = async () => {
      if (!(await succeeds(`games/${id}/restore`, gap))) return;
      if (restoreLast === restore) restoreLast = null;
      wayBack.noteDeleted(null);
      gap.replaceWith(row);
      row.querySelector("button")?.focus();
      if (wasInHand) openGame("resume", { id });
    };
    const undo = button("button", text("notice.deleted.restore"), restore);
    const gap = make("li", "deleted", make("div", "", text("notice.deleted")), undo);
    if (!(await succeeds(`games/${id}/delete`, row))) return;
    restoreLast = restore;
    wayBack.noteDeleted(id);
    gap.style.minHeight = `${row.offsetHeight}px`;
    row.replaceWith(gap);
    undo.focus();
    if (wasInHand) openGame("resume", {});
  }

  /**
   * @param {string} path
   * @param {HTMLElement} row Where to say why not.
   */
  async function succeeds(path, row) {
    row.querySelector("[role=alert]")?.remove();
    try {
      await api.request(path, {});
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      row.append(withAttributes(make("p", "", ...errorWords(error, false)), { role: "alert" }));
      return false;
    }
  }

  await load(shelf, null);
  /** @type {[string, string][]} */
  const options = SHELVES.map((name) => [name, text(`history.shelf.${name}`)]);
  const shelves = segments("shelf", text("menu.history"), options, shelf, (name) =>
    load(name, null),
  );
  const dialog = openSheet("history", text("menu.history"), shelves, scrolling(list, empty, more));
  dialog.addEventListener("close", () => {
    if (restoreLast) {
      notice.offer(text("notice.deleted"), text("notice.deleted.restore"), restoreLast);
    }
  });
}

/**
 * @param {PastGame} game
 * @param {number} cards
 */
function summaryOf(game, cards) {
  const when = formatDate(new Date(game.won_at ?? game.started_at), { dateStyle: "medium" });
  const figures = { count: game.moves, time: formatTime(game.elapsed_ms) };
  const length =
    game.moves > 0 && text(game.elapsed_ms ? "ending.result" : "ending.moves", figures);
  const result = game.won_at && !game.begun ? "solved" : game.result;
  const summary = make(
    "div",
    "",
    make("b", "", text(`variant.${game.variant}.name`)),
    " ",
    make("span", `result ${result}`, text(`history.${result}`)),
    make("small", "", dealInWords(game), game.practice ? ` · ${text("bar.practice")}` : ""),
    make("small", "", length ? `${when} · ${length}` : when),
    game.result === "lost"
      ? make("small", "", text("ending.score", { home: game.score, cards }))
      : "",
  );
  return withAttributes(summary, { id: `game-${game.id}` });
}
