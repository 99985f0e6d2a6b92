/** The puzzle on the table: its goal, and then that it is solved or why it has failed. */

import { openDialog } from "../actions/dialogs.js";
import { leaveTutorial } from "../actions/play/opening.js";
import {
  askForHelp,
  hideSolution,
  nextPuzzle,
  playPointedMove,
  retryPuzzle,
} from "../actions/puzzles.js";
import { changeWatch, find, onClick, setText } from "../dom.js";
import {
  hasLanded,
  hasRussianIndices,
  language,
  puzzleHelp,
  puzzleVerdict,
} from "../state/selectors.js";
import { state } from "../state/state.js";
import { text } from "../words/messages.js";
import { isDemonstration, puzzleInWords } from "../words/puzzles.js";

/** @import {PuzzleVerdict, PuzzleView} from "../wire.js" */

export function puzzlePanel() {
  const panel = find("#puzzle");
  const [school, help, main] = ["school", "help", "main"].map((name) => find(`#puzzle-${name}`));
  const wordsHaveChanged = changeWatch();
  onClick(".close", leaveTutorial, panel);
  onClick("#puzzle-school", () => openDialog("school", state.game?.puzzle?.chapter?.idea));
  onClick("#puzzle-help", () => (puzzleHelp() === "move" ? hideSolution() : askForHelp()));
  onClick("#puzzle-main", () => {
    if (state.game?.puzzle) mainChoice(state.game.puzzle, puzzleVerdict())?.act();
  });

  return () => {
    const { game } = state;
    panel.hidden = !game?.puzzle;
    const verdict = puzzleVerdict();
    if (!game?.puzzle) return;
    const { puzzle } = game;
    // Keep the old words until the next verdict has come and the cards have landed.
    if (game.steps > 0 && !(verdict && hasLanded())) return;
    const stage = puzzle.solved ? "solved" : verdict?.failed ? "failed" : "playing";
    const russian = hasRussianIndices();
    if (wordsHaveChanged(game.id, verdict, language(), russian)) {
      const [heading, words] = puzzleInWords(puzzle, verdict, russian);
      const paragraph = find("p", panel);
      setText(find("h2", panel), heading);
      // A screen reader would read the goal again after every move.
      const fresh = paragraph.cloneNode();
      /** @type {HTMLElement} */ (fresh).append(...words);
      if (!fresh.isEqualNode(paragraph)) paragraph.replaceChildren(...fresh.childNodes);
    }
    const isArriving = panel.dataset.stage !== stage;
    panel.dataset.stage = stage;
    const choice = mainChoice(puzzle, verdict);
    main.hidden = !choice;
    if (choice) setText(main, text(choice.label));
    help.hidden = puzzle.solved || isDemonstration(puzzle);
    setText(help, text(`puzzle.help.after_${puzzleHelp() ?? "none"}`));
    school.hidden = !(main.hidden || help.hidden);
    // Someone who plays by keys goes on with Enter.
    const isByKeys = document.activeElement?.matches(":focus-visible") && !state.dialog;
    if (isArriving && choice && isByKeys) main.focus();
  };
}

/**
 * Says what the main button does, if anything. Its label is a message's key.
 * @param {PuzzleView} puzzle
 * @param {PuzzleVerdict | null} verdict
 */
function mainChoice(puzzle, verdict) {
  const { solved, chapter } = puzzle;
  if (isDemonstration(puzzle)) {
    if (solved) return { label: "school.your_turn", act: nextPuzzle };
    if (verdict?.failed) return { label: "school.take_back", act: retryPuzzle };
    return { label: "review.next", act: playPointedMove };
  }
  const isLast = chapter && chapter.place === chapter.puzzles.length;
  if (solved) return { label: isLast ? "school.to_deal" : "puzzle.next", act: nextPuzzle };
  return verdict?.failed ? { label: "puzzle.retry", act: retryPuzzle } : null;
}
