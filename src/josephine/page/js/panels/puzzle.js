/** The puzzle on the table: its goal, and then that it is solved or why it has failed. */

import { leaveTutorial } from "../actions/play/opening.js";
import {
  hideSolution,
  nextPuzzle,
  retryPuzzle,
  showSolution,
  showsSolution,
} from "../actions/puzzles.js";
import { changeWatch, find, onClick, setText } from "../dom.js";
import { hasLanded, hasRussianIndices, language, puzzleVerdict } from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";
import { failureWords, goalWords } from "../words/puzzles.js";

/** @import {Failed, PuzzleView} from "../wire.js" */

export function puzzlePanel() {
  const panel = find("#puzzle");
  const [show, retry, next] = ["show", "retry", "next"].map((name) => find(`#puzzle-${name}`));
  const wordsHaveChanged = changeWatch();
  onClick(".close", leaveTutorial, panel);
  onClick("#puzzle-show", () => (showsSolution() ? hideSolution() : showSolution()));
  onClick("#puzzle-retry", retryPuzzle);
  onClick("#puzzle-next", nextPuzzle);

  return () => {
    const { game } = state;
    panel.hidden = !game?.puzzle;
    const verdict = puzzleVerdict();
    // It keeps its words until the next verdict, and does not run ahead of the cards.
    if (!game?.puzzle || (game.moves > 0 && !(verdict && hasLanded()))) return;
    const { puzzle, moves } = game;
    const failed = verdict?.failed ?? null;
    const isShown = showsSolution();
    const stage = puzzle.solved ? "solved" : failed ? "failed" : isShown ? "shown" : "playing";
    const [heading, words] = wordsFor(stage, puzzle, failed, moves);
    const russian = hasRussianIndices();
    if (wordsHaveChanged(game.id, stage, failed, language(), russian, puzzle.solved && moves)) {
      setText(find("h2", panel), heading);
      find("p", panel).replaceChildren(...words);
    }
    const isArriving = panel.dataset.stage !== stage;
    panel.dataset.stage = stage;
    show.hidden = puzzle.solved;
    setText(show, text(isShown ? "puzzle.hide" : "puzzle.show"));
    retry.hidden = !failed;
    next.hidden = !puzzle.solved;
    find('[data-offer="puzzles"]', panel).hidden = Boolean(failed);
    // Someone who plays by keys goes on with Enter.
    if (isArriving && document.activeElement?.matches(":focus-visible") && !state.dialog) {
      [retry, next].find((button) => !button.hidden)?.focus();
    }
  };
}

/**
 * @param {"playing" | "shown" | "failed" | "solved"} stage
 * @param {PuzzleView} puzzle
 * @param {Failed | null} failed
 * @param {number} moves
 * @returns {[string, (string | Node)[]]} The heading, and what follows it.
 */
function wordsFor(stage, puzzle, failed, moves) {
  const russian = hasRussianIndices();
  const { shortest, shown } = puzzle;
  if (failed) return [text("puzzle.failed"), failureWords(puzzle, failed, russian)];
  if (stage === "shown") return [text("puzzle.showing"), [text("puzzle.showing.note")]];
  if (stage === "playing") {
    const length = text("puzzle.length", { count: shortest });
    return [text(`puzzle.kind.${puzzle.goal}`), [...goalWords(puzzle, russian), " ", length]];
  }
  if (shown) return [text("puzzle.shown"), [text("puzzle.shown.note")]];
  const note = moves <= shortest ? "puzzle.solved.shortest" : "puzzle.solved.longer";
  return [text("puzzle.solved"), [text(note, { count: moves, shortest })]];
}
