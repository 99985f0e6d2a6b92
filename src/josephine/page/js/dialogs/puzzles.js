/** The puzzles: those on offer today, and the whole list with the player's progress. */

import { closeDialog } from "../actions/dialogs.js";
import { fetchPuzzles, openPuzzle } from "../actions/puzzles.js";
import { make, withAttributes } from "../dom.js";
import { button, icon, iconButton, scrolling } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { formatDate, formatNumber, text } from "../words/messages.js";

/** @import {PuzzleProgress} from "../wire.js" */

const PAGE_SIZE = 30;

export async function puzzlesDialog() {
  const progress = await fetchPuzzles();
  const { count, solved, next } = progress;
  const tally = text("puzzles.progress", { solved: solved.length, total: formatNumber(count) });
  const onward = offerRow(next, text("puzzle.name", { number: next }), tally, false);
  const offers = make("div", "puzzle-offers", ...puzzleOffers(progress), onward);
  const content = scrolling(offers, numberedList(progress));
  return { element: dialogElement("puzzles", text("menu.puzzles"), content) };
}

/**
 * Makes a button for the puzzle of the day, and one for each of the player's own that is due.
 * @param {PuzzleProgress} progress
 */
export function puzzleOffers({ daily, own, solved, shown }) {
  const isSolved = solved.includes(daily.number);
  const standing = isSolved ? "solved" : shown.includes(daily.number) && "shown";
  const note = standing ? text(`puzzles.${standing}`) : text(`puzzle.kind.${daily.goal}`);
  return [
    offerRow(daily.number, text("puzzles.daily"), note, isSolved),
    ...own.map(({ id, played, shown }) => {
      const date = formatDate(new Date(`${played}T12:00`), { day: "numeric", month: "long" });
      const note = shown ? text("puzzles.shown") : text("puzzles.own.note", { date });
      return offerRow(id, text("puzzle.name.own"), note, false);
    }),
  ];
}

/**
 * @param {string | number} id
 * @param {string} title
 * @param {string} note
 * @param {boolean} isSolved
 */
function offerRow(id, title, note, isSolved) {
  const row = opener(id, "puzzle-offer", icon(isSolved ? "tick" : "puzzle"));
  row.append(make("b", "", title), make("small", "", note));
  return row;
}

/**
 * @param {string | number} id
 * @param {string} className
 * @param {string | Node} content
 */
function opener(id, className, content) {
  const element = button(className, content, () => {
    closeDialog();
    openPuzzle(id);
  });
  return withAttributes(element, { "data-puzzle": String(id) });
}

/**
 * Lists the numbers a page at a time, starting at the one with the next puzzle.
 * @param {PuzzleProgress} progress
 */
function numberedList({ count, solved, shown, next }) {
  const starts = Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, n) => n * PAGE_SIZE + 1);
  /** @param {number} first */
  const lastOf = (first) => Math.min(first + PAGE_SIZE - 1, count);
  const options = starts.map((first) => new Option(`${first}–${lastOf(first)}`));
  const pages = make("select", "", ...options);
  pages.setAttribute("aria-label", text("puzzles.numbers"));
  const numbers = make("div", "puzzle-numbers");

  /** @param {number} page It wraps round. */
  function turnTo(page) {
    pages.selectedIndex = (page + starts.length) % starts.length;
    const first = starts[pages.selectedIndex];
    const all = Array.from({ length: lastOf(first) - first + 1 }, (_, index) => first + index);
    numbers.replaceChildren(...all.map(numberButton));
  }

  /** @param {number} number */
  function numberButton(number) {
    const standing = solved.includes(number) ? "solved" : shown.includes(number) ? "shown" : "";
    const words = [text("puzzle.name", { number }), standing && text(`puzzles.${standing}`)];
    const label = words.filter(Boolean).join(". ");
    const element = opener(number, standing, String(number));
    return withAttributes(element, { "aria-label": label, title: label });
  }

  pages.addEventListener("change", () => turnTo(pages.selectedIndex));
  turnTo(Math.floor((next - 1) / PAGE_SIZE));
  const pager = make(
    "div",
    "puzzle-pager",
    iconButton("round", "left", text("puzzles.easier"), () => turnTo(pages.selectedIndex - 1)),
    pages,
    iconButton("round", "right", text("puzzles.harder"), () => turnTo(pages.selectedIndex + 1)),
  );
  return make("div", "puzzle-list", pager, numbers, make("small", "", text("puzzles.note")));
}
