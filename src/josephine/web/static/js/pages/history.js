/** Past and unfinished games, a page at a time. */

import { make, withAttributes } from "../dom.js";
import { formatTime } from "../game/clock.js";
import { dealInWords } from "../ui/bar.js";
import { button, scrolling, segments } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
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
 * @property {number} moves
 * @property {number} elapsed_ms
 * @property {"unfinished" | "won" | "clean" | "assisted"} result
 * @property {boolean} practice
 * @property {number} recency
 */

const SHELVES = ["all", "unfinished", "won"];
const PAGE = 30;

/** @param {Context} context */
export async function open({ api, openGame, replay }) {
  const list = make("ul", "");
  const empty = make("p", "empty", text("history.empty"));
  const more = button("button", text("history.more"), () => load(shelf, last));
  let shelf = SHELVES[0];
  /** @type {number | null} */
  let last = null;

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
      replay: () => replay(id),
      again: () => openGame("again", { id }),
    };
    const buttons = Object.entries(acts).map(([name, act]) => {
      const element = button("button", text(`history.${name}`), () => {
        dialog.close();
        act();
      });
      return withAttributes(element, { "aria-describedby": `game-${id}` });
    });
    return make("li", "", summaryOf(game), make("div", "choices", ...buttons));
  }

  await load(shelf, null);
  /** @type {[string, string][]} */
  const options = SHELVES.map((name) => [name, text(`history.shelf.${name}`)]);
  const shelves = segments("shelf", text("menu.history"), options, shelf, (name) =>
    load(name, null),
  );
  const dialog = openSheet("history", text("menu.history"), shelves, scrolling(list, empty, more));
}

/** @param {PastGame} game */
function summaryOf(game) {
  const when = formatDate(new Date(game.started_at), { dateStyle: "medium" });
  const length = text("ending.result", { count: game.moves, time: formatTime(game.elapsed_ms) });
  const summary = make(
    "div",
    "",
    make("b", "", text(`variant.${game.variant}.name`)),
    " ",
    make("span", `result ${game.result}`, text(`history.${game.result}`)),
    make("small", "", dealInWords(game), game.practice ? ` · ${text("bar.practice")}` : ""),
    make("small", "", `${when} · ${length}`),
  );
  return withAttributes(summary, { id: `game-${game.id}` });
}
