/** The part of Share that gives a solution as text. */

import { findSolution } from "../../actions/coach/coach.js";
import { changeWatch, make, setText, withAttributes } from "../../dom.js";
import { questionProgress } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { button } from "../../widgets/controls.js";
import { text } from "../../words/messages.js";
import { copyable } from "./copyable.js";

/** @param {boolean} isWon Then the game's own moves are the solution. */
export function solutionSection(isWon) {
  const moves = copyable("share-solution", text("share.solution"));
  const status = withAttributes(make("small", ""), { role: "status" });
  const solve = button("button", text(isWon ? "share.write" : "share.solve"), findSolution);
  const isAnother = changeWatch();

  function statusKey() {
    const { question, solution } = state.coach;
    const work = question?.name === "solution" && questionProgress();
    if (work) return work.isPreparing ? "working.preparing" : "working.thinking";
    if (!solution) return isWon ? "share.solution.won" : "share.solution.note";
    if (solution.text) return "share.solution.found";
    return { failed: "share.failed", lost: "show.lost" }[solution.verdict] ?? "show.unknown";
  }

  function draw() {
    const found = state.coach.solution?.text;
    solve.disabled = state.coach.question?.name === "solution";
    setText(status, text(statusKey()));
    if (!isAnother(found)) return;
    if (!found) return moves.element.replaceWith(solve);
    solve.replaceWith(moves.element);
    moves.show(found);
    moves.element.querySelector("button")?.focus();
  }

  const heading = make("h3", "", text("share.solution"));
  return { element: make("section", "", heading, status, solve), draw };
}
