/** The dialog that gives a game as a link, and a solution as text. */

import { findSolution } from "../actions/coach/coach.js";
import { allSaved } from "../actions/play/queue.js";
import { call } from "../connection/api.js";
import { changeWatch, make, setText, withAttributes } from "../dom.js";
import { addressOf, puzzleAddress } from "../game/links.js";
import { state } from "../state/state.js";
import { button, scrolling, toggle } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { text } from "../words/messages.js";

/** @import {Snapshot} from "../wire.js" */

/** @returns {Promise<import("../widgets/dialog.js").Dialog>} */
export async function shareDialog() {
  await allSaved();
  const game = /** @type {Snapshot} */ (state.game);
  const link = await call(
    "games/{game_id}/link",
    { revision: game.revision },
    { id: game.id, patient: true },
  );
  const address = copyable("share-link", text("share.link"));
  /** @param {boolean} withMoves */
  const showLink = (withMoves) =>
    address.show(addressOf(withMoves ? link : { ...link, moves: "" }));
  showLink(true);
  const number = game.puzzle?.number;
  if (number) address.show(puzzleAddress(number));

  const linkSection = make(
    "section",
    "",
    make("h3", "", text("share.link")),
    number ? "" : make("small", "", text("share.link.note")),
    link.moves && !number ? toggle("moves", text("share.with_moves"), "", true, showLink) : "",
    address.element,
  );
  const isWon = game.status === "won";
  const hasSolution = !game.puzzle && (isWon || state.variants[game.variant].coach);
  const solution = hasSolution ? solutionSection(isWon) : null;
  const content = scrolling(linkSection, solution?.element ?? "");
  return { element: dialogElement("share", text("menu.share"), content), draw: solution?.draw };
}

/** @param {boolean} isWon Then the game's own moves are the solution. */
function solutionSection(isWon) {
  const moves = copyable("share-solution", text("share.solution"));
  const status = withAttributes(make("small", ""), { role: "status" });
  const solve = button("button", text(isWon ? "share.write" : "share.solve"), findSolution);
  const isAnother = changeWatch();

  function statusKey() {
    const { question, solution } = state;
    if (question?.name === "solution" && question.waiting)
      return `working.${question.waiting.state}`;
    if (!solution) return isWon ? "share.solution.won" : "share.solution.note";
    if (solution.text) return "share.solution.found";
    return { failed: "share.failed", lost: "show.lost" }[solution.verdict] ?? "show.unknown";
  }

  function draw() {
    const found = state.solution?.text;
    solve.disabled = state.question?.name === "solution";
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

/**
 * @param {string} id
 * @param {string} label
 */
function copyable(id, label) {
  const area = withAttributes(make("textarea", ""), { id, readonly: "", "aria-label": label });
  const copy = button("button primary", text("share.copy"), async () => {
    area.select();
    // Over the home network the page is no secure context, and has only the old way.
    const copied = await (navigator.clipboard?.writeText(area.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    if (copied) copy.textContent = text("share.copied");
  });
  /** @param {string} content */
  const show = (content) => {
    area.value = content;
    copy.textContent = text("share.copy");
  };
  return { element: make("div", "copyable", area, copy), show };
}
