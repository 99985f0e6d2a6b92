/** A puzzle's name, and what its panel says at each stage. */

import { WASTE } from "../game/piles.js";
import { moveInWords, purposeInWords } from "./coach.js";
import { mention, phrase, text } from "./messages.js";

/** @import {Failed, PuzzleVerdict, PuzzleView} from "../wire.js" */

/** @param {PuzzleView} puzzle */
export const isDemonstration = ({ chapter }) => chapter?.place === 0;

/** @param {PuzzleView} puzzle */
export function puzzleName({ number, chapter }) {
  if (number) return text("puzzle.name", { number });
  return text(chapter ? "school.demonstration" : "puzzle.name.own");
}

/**
 * @param {PuzzleView} puzzle
 * @param {PuzzleVerdict | null} verdict
 * @param {boolean} russian The letters on the cards.
 * @returns {[string, (string | Node)[]]} The heading, and what follows it.
 */
export function puzzleInWords(puzzle, verdict, russian) {
  const { goal, shortest, solved, chapter } = puzzle;
  const { failed, move, card } = verdict ?? {};
  if (solved) return solvedInWords(puzzle);
  if (failed) return [text("puzzle.failed"), failureWords(puzzle, failed, russian)];
  if (move && !move.is_tempting) {
    const heading = text(isDemonstration(puzzle) ? "school.right_way" : "puzzle.showing");
    return [heading, purposeInWords({ ...move, move }, russian)];
  }
  const place = chapter?.place ? `${chapter.place}/${chapter.puzzles.length} · ` : "";
  const heading = place + text(`puzzle.kind.${goal}`);
  const task = [...phrase(`puzzle.goal.${goal}`, { card: mention(puzzle.card, russian) }), " "];
  if (move) task.push(...phrase("school.tempting", { move: moveInWords(move, russian) }));
  else if (card) {
    const values = { card: mention(card.card, russian), from: fromPile(card.pile) };
    task.push(...phrase("puzzle.take", values));
  } else if (!isDemonstration(puzzle)) task.push(text("puzzle.length", { count: shortest }));
  return [heading, task];
}

/** @param {string} pile */
const fromPile = (pile) =>
  pile === WASTE ? text("puzzle.from.waste") : text("puzzle.from.column", { number: pile });

/** @type {(puzzle: PuzzleView) => [string, string[]]} */
function solvedInWords(puzzle) {
  const [idea, advice] = [text(`idea.${puzzle.idea}`), text(`idea.${puzzle.idea}.text`)];
  if (isDemonstration(puzzle)) return [idea, [advice]];
  if (puzzle.shown) return [idea, [text("puzzle.shown.note")]];
  return [text("puzzle.solved", { idea }), [advice]];
}

/**
 * @param {PuzzleView} puzzle
 * @param {Failed} failed
 * @param {boolean} russian
 */
function failureWords({ goal, card }, { back, mistake, obstacle }, russian) {
  const outcome = phrase(`puzzle.obstacle.${obstacle.kind === "goal" ? goal : obstacle.kind}`, {
    card: mention(card, russian),
    other: mention(obstacle.card, russian),
  });
  // Further on, the cards that the mistake was about may have moved.
  if (back > 1) return [...outcome, " ", text("puzzle.mistake.earlier", { count: back })];
  if (!mistake) return outcome;
  const cause = phrase(`puzzle.mistake.${mistake.kind}`, {
    card: mention(mistake.card, russian),
    other: mention(mistake.other, russian),
    from: mistake.pile ? fromPile(mistake.pile) : "",
    onto: mention(mistake.onto, russian),
  });
  return [...cause, " ", ...outcome];
}
