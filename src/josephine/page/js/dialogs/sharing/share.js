/** The dialog that gives a game's postcard, its result and its link. */

import { allSaved } from "../../actions/play/queue.js";
import { fetchWin } from "../../actions/rewards.js";
import { call } from "../../connection/api.js";
import { fetchSite } from "../../connection/host.js";
import { make, setText, withAttributes } from "../../dom.js";
import { LONGEST_NAME, resultOf, tidyName } from "../../game/challenge.js";
import { recall, remember } from "../../game/device-storage.js";
import { isInsideApp } from "../../game/in-app.js";
import { challengeTo, noteSent } from "../../game/kept-challenges.js";
import { addressOf, puzzleAddress } from "../../game/links.js";
import { isExercise } from "../../game/outcome.js";
import { state } from "../../state/state.js";
import { button, scrolling, toggle } from "../../widgets/controls.js";
import { dialogElement } from "../../widgets/dialog.js";
import { download } from "../../widgets/download.js";
import { text } from "../../words/messages.js";
import { resultLine } from "../../words/results.js";
import { copyable } from "./copyable.js";
import { makePostcard } from "./postcard.js";
import { solutionSection } from "./solution.js";

/** @import {GameLink, Snapshot} from "../../wire.js" */

/** @typedef {Awaited<ReturnType<typeof makePostcard>>} Postcard */

const OWN_NAME = "josephine name";

/** @returns {Promise<import("../../widgets/dialog.js").Dialog>} */
export async function shareDialog() {
  await allSaved();
  // The Today dialog passes the id of a won daily. Otherwise share the game on the table.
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
  const result = resultOf(game, win);
  const answered = result && challengeTo(game);
  const postcard = isExercise(game)
    ? null
    : await makePostcard(game, win?.award?.medal ?? null, result, answered);
  const message = copyable("share-link", text("share.message"));
  const note = make("small", "");
  const puzzle = game.puzzle?.number;
  const name = nameField(show);
  let withMoves = false;

  function show() {
    const shared = withMoves ? link : { ...link, moves: "" };
    const challenge = result && { ...result, name: tidyName(name.value) };
    if (challenge) noteSent(game, challenge);
    const isCode = !site && Boolean(shared.layout || shared.moves || challenge);
    const lines = [
      resultLine(game, state.variants[game.variant], win),
      !site && !shared.moves && numberOf(shared),
      (site || isCode) && addressOf(site ?? "", shared, challenge),
    ];
    message.show(lines.filter(Boolean).join("\n"));
    const linkNote = challenge && !shared.moves ? "share.note.challenge" : "share.note";
    setText(note, text(site ? linkNote : isCode ? "share.note.code" : "share.note.number"));
    postcard?.sign(challenge?.name ?? "");
  }

  /** @param {boolean} isChosen */
  function chooseMoves(isChosen) {
    withMoves = isChosen;
    show();
  }

  if (puzzle) {
    const invitation = text("share.puzzle", { number: puzzle });
    message.show(site ? `${invitation}\n${puzzleAddress(site, puzzle)}` : invitation);
    setText(note, text(site ? "share.note" : "share.note.puzzle"));
  } else show();
  const send = addSendButtons(message, postcard);
  const resultSection = make(
    "section",
    "",
    postcard?.image ?? "",
    result ? make("label", "signature", text("share.name"), name) : "",
    message.element,
    note,
    site ? "" : make("small", "", text("share.note.site")),
    link.moves && !puzzle && (isWon || !wonId)
      ? toggle("moves", text("share.with_moves"), text("share.spoils"), false, chooseMoves)
      : "",
  );
  const hasSolution = !wonId && !game.puzzle && (isWon || state.variants[game.variant].coach);
  const solution = hasSolution ? solutionSection(isWon) : null;
  const content = scrolling(resultSection, solution?.element ?? "");
  return {
    element: dialogElement("share", text(answered ? "challenge.reply" : "menu.share"), content),
    draw: solution?.draw,
    onOpened: () => send.focus(),
    onClosed: postcard?.discard,
  };
}

/**
 * Returns the line with a daily's number. Any other deal has its number in the result already.
 * @param {GameLink} link
 */
const numberOf = ({ deal, daily }) => daily && text("bar.deal", { number: deal ?? "" });

/**
 * Makes the field for the sender's name, which this browser remembers.
 * @param {() => void} onChange
 */
function nameField(onChange) {
  const field = withAttributes(make("input", ""), {
    id: "share-name",
    value: recall(OWN_NAME) ?? "",
    maxlength: String(LONGEST_NAME),
    placeholder: text("share.name.optional"),
    autocomplete: "given-name",
    dir: "auto",
  });
  field.addEventListener("input", () => {
    remember(OWN_NAME, field.value);
    onChange();
  });
  return field;
}

/**
 * Adds Send where the system has a share sheet, and Save where the postcard cannot go through one.
 * Returns the main button.
 * @param {ReturnType<typeof copyable>} message
 * @param {Postcard} postcard
 */
function addSendButtons({ area, copy, copyText }, postcard) {
  const takesPicture = postcard && navigator.canShare?.({ files: [postcard.file] });
  if (postcard && !takesPicture && !isInsideApp()) {
    copy.before(button("button", text("postcard.save"), () => download(postcard.file)));
  }
  if (!navigator.share) return copy;
  const send = button("button primary", text("share.send"), () => {
    const picture = takesPicture && { files: [postcard.file] };
    // The player may close the sheet, or tap again while it opens. Anything else is its failure.
    navigator.share({ text: area.value, ...picture }).catch(({ name }) => {
      if (name !== "AbortError" && name !== "InvalidStateError") copyText();
    });
  });
  copy.classList.remove("primary");
  copy.after(send);
  return send;
}
