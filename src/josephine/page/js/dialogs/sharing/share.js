/** The dialog that gives a game's result and its link, and a solution as text. */

import { findSolution } from "../../actions/coach/coach.js";
import { allSaved } from "../../actions/play/queue.js";
import { fetchWin } from "../../actions/rewards.js";
import { call } from "../../connection/api.js";
import { fetchSite } from "../../connection/host.js";
import { changeWatch, make, setText, withAttributes } from "../../dom.js";
import { addressOf, puzzleAddress } from "../../game/links.js";
import { questionProgress } from "../../state/selectors.js";
import { state } from "../../state/state.js";
import { button, scrolling, toggle } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { text } from "../../words/messages.js";
import { resultLine } from "../../words/results.js";
import { copyable } from "./copyable.js";

/** @import {GameLink, Snapshot} from "../../wire.js" */

/** @returns {Promise<import("../../widgets/dialog.js").Dialog>} */
export async function shareDialog() {
  await allSaved();
  // Today names a won daily to share. Otherwise it is the game on the table, as it stands.
  const wonId = state.dialog?.topic;
  const game = wonId
    ? await call("view", { id: wonId }, { patient: true })
    : /** @type {Snapshot} */ (state.game);
  const isWon = game.status === "won";
  const { id, revision } = game;
  const [link, win, site] = await Promise.all([
    call("games/{game_id}/link", { revision }, { id, patient: true }),
    wonId || isWon ? fetchWin(game) : null,
    fetchSite(),
  ]);
  const result = resultLine(game, state.variants[game.variant], win);
  const message = copyable("share-link", text("share.message"));
  const note = make("small", "");
  const puzzle = game.puzzle?.number;

  /** @param {boolean} withMoves */
  function show(withMoves) {
    const shared = withMoves ? link : { ...link, moves: "" };
    const isCode = !site && Boolean(shared.layout || shared.moves);
    const way = site || isCode ? addressOf(site ?? "", shared) : numberOf(shared);
    message.show([result, way].filter(Boolean).join("\n"));
    setText(note, text(site ? "share.note" : isCode ? "share.note.code" : "share.note.number"));
  }

  if (puzzle) {
    const invitation = text("share.puzzle", { number: puzzle });
    message.show(site ? `${invitation}\n${puzzleAddress(site, puzzle)}` : invitation);
    setText(note, text(site ? "share.note" : "share.note.puzzle"));
  } else show(false);
  const send = sendButton(message);
  const resultSection = make(
    "section",
    "",
    message.element,
    note,
    site ? "" : make("small", "", text("share.note.site")),
    link.moves && !puzzle && (isWon || !wonId)
      ? toggle("moves", text("share.with_moves"), text("share.spoils"), false, show)
      : "",
  );
  const hasSolution = !wonId && !game.puzzle && (isWon || state.variants[game.variant].coach);
  const solution = hasSolution ? solutionSection(isWon) : null;
  const content = scrolling(resultSection, solution?.element ?? "");
  return {
    element: dialogElement("share", text("menu.share"), content),
    draw: solution?.draw,
    onOpened: () => send.focus(),
  };
}

/**
 * Returns the line with a daily's number. Any other deal has its number in the result already.
 * @param {GameLink} link
 */
const numberOf = ({ deal, daily }) => daily && text("bar.deal", { number: deal ?? "" });

/**
 * Returns the main button: Send where the system has a share sheet, and else Copy.
 * @param {ReturnType<typeof copyable>} message
 */
function sendButton({ area, copy, copyText }) {
  if (!navigator.share) return copy;
  const send = button("button primary", text("share.send"), () =>
    // The player may close the sheet, or tap again while it opens. Anything else is its failure.
    navigator.share({ text: area.value }).catch(({ name }) => {
      if (name !== "AbortError" && name !== "InvalidStateError") copyText();
    }),
  );
  copy.classList.remove("primary");
  copy.after(send);
  return send;
}

/** @param {boolean} isWon Then the game's own moves are the solution. */
function solutionSection(isWon) {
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
