/** The buttons that offer a puzzle, in the school and in Today. */

import { closeDialog } from "../actions/dialogs.js";
import { openPuzzle } from "../actions/puzzles.js";
import { make, withAttributes } from "../dom.js";
import { button, icon } from "../widgets/controls.js";
import { formatDate, text } from "../words/messages.js";

/** @import {PuzzleProgress} from "../wire.js" */

/**
 * Makes a button for the puzzle of the day, and one for each of the player's own that is due.
 * @param {PuzzleProgress} progress
 */
export function puzzleOffers({ daily, own, shown }) {
  const isSolved = daily.is_solved;
  const standing = isSolved ? "solved" : shown.includes(daily.number) && "shown";
  const note = standing ? text(`puzzles.${standing}`) : text(`puzzle.kind.${daily.goal}`);
  return [
    opener(
      daily.number,
      "puzzle-offer",
      offerContent(isSolved ? "tick" : "puzzle", text("puzzles.daily"), note),
    ),
    ...own.map(({ id, played, shown }) => {
      const date = formatDate(new Date(`${played}T12:00`), { day: "numeric", month: "long" });
      const note = shown ? text("puzzles.shown") : text("puzzles.own.note", { date });
      return opener(id, "puzzle-offer", offerContent("puzzle", text("puzzle.name.own"), note));
    }),
  ];
}

/**
 * Makes the content of a button of the class `puzzle-offer`.
 * @type {(iconName: string, title: string, note: string) => DocumentFragment}
 */
export function offerContent(iconName, title, note) {
  const content = new DocumentFragment();
  content.append(icon(iconName), make("b", "", title), make("small", "", note));
  return content;
}

/**
 * Makes a button that leaves the dialog for a puzzle.
 * @param {string | number | null} id
 * @param {string} className
 * @param {string | Node} content
 */
export function opener(id, className, content) {
  const element = button(className, content, () => {
    closeDialog();
    openPuzzle(id);
  });
  return withAttributes(element, { "data-puzzle": String(id ?? "next") });
}
