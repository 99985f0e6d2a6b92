/** The dialog that opens a layout, pasted or read from a file. */

import { closeDialog } from "../actions/dialogs.js";
import { explain, tell } from "../actions/notices.js";
import { openLink } from "../actions/play/opening.js";
import { enqueueOpening } from "../actions/play/queue.js";
import { call } from "../connection/api.js";
import { make, withAttributes } from "../dom.js";
import { ApiError } from "../game/api-error.js";
import { openingOf } from "../game/links.js";
import { readFromTab, writeToTab } from "../game/tab-storage.js";
import { longWorkProgress } from "../panels/long-work.js";
import { hasRussianIndices } from "../state/selectors.js";
import { state } from "../state/state.js";
import { button, fileButton, scrolling, variantSelect } from "../widgets/controls.js";
import { dialogElement } from "../widgets/dialog.js";
import { errorWords } from "../words/errors.js";
import { text } from "../words/messages.js";

// One more than `App` accepts, so that a longer text is refused rather than cut short.
const MOST_SENT = 64_001;

// As in formats/layout/pasted_link.py, but a chat may have decoded the name in a challenge.
const QUERY = /\?(?:#challenge=\S*|[\w%=&#.:+-]|\(\w{2,3}\))+/g;
const DRAFT = "layout-draft";

/**
 * Kept, so that neither closing the dialog nor a reload loses a hundred typed cards.
 * @type {{text: string, variant?: string}}
 */
let draft = readFromTab(DRAFT) ?? { text: "" };

/** @param {typeof draft} changed */
function keepDraft(changed) {
  draft = changed;
  writeToTab(DRAFT, draft);
}

/**
 * Returns the address of a game's link that stands among other words, or null.
 * @param {string} words
 */
function linkIn(words) {
  const queries = words.replaceAll("&amp;", "&").match(QUERY) ?? [];
  const query = queries.find((each) => /[?&#](deal|layout)=/.test(each)) ?? queries[0] ?? "";
  const [search, hash = ""] = query.replace(/[_.:]+$/, "").split("#");
  const address = { search, hash: `#${hash}` };
  return openingOf(address) && address;
}

/** @returns {import("../widgets/dialog.js").Dialog} */
export function layoutDialog() {
  const { variants } = state;
  const progress = longWorkProgress(["opening"]);
  const area = withAttributes(make("textarea", "", draft.text), {
    "aria-label": text("menu.layout"),
    "aria-describedby": "layout-error",
    placeholder: text("layout.example"),
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
  });
  const complaint = withAttributes(make("p", "error"), { id: "layout-error", role: "alert" });
  const select = variantSelect(
    variants,
    (draft.text && draft.variant) || (state.game?.variant ?? ""),
    edited,
  );
  area.addEventListener("input", edited);

  function edited() {
    keepDraft({ text: area.value, variant: select.value });
    complaint.replaceChildren();
  }

  /** @param {ApiError} error */
  function complain(error) {
    complaint.replaceChildren(...errorWords(error, hasRussianIndices()));
    const number = error.details.line ?? error.details.lines?.[0];
    if (!number) return;
    const lines = area.value.split("\n");
    const end = lines.slice(0, number).join("\n").length;
    area.focus();
    area.setSelectionRange(end - (lines[number - 1] ?? "").length, end);
  }

  /** @param {File} file */
  async function read(file) {
    try {
      area.value = (await call("decode", file.slice(0, MOST_SENT), { once: true })).text;
      area.dispatchEvent(new Event("input"));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      complain(error);
    }
  }

  async function play() {
    const layout = { text: [...area.value].slice(0, MOST_SENT).join(""), variant: select.value };
    const link = linkIn(area.value);
    const isLinkAlone = link && !/\s/.test(area.value.trim());
    let error = await (isLinkAlone ? openLink(link) : enqueueOpening("layout", layout));
    // The server tells whether the words around a link are a layout.
    if (link && error?.code === "layout.link") error = await openLink(link);
    // The dialog may have been closed while a long layout was opening.
    if (error) return area.isConnected ? complain(error) : explain(error);
    // Forget the chosen variant, so that next time the dialog starts from the one being played.
    keepDraft({ text: area.value });
    if (state.dialog?.name === "layout") closeDialog();
    if (!link && isAllTurned()) tell("layout.face_up");
  }

  /** Tells whether a game that deals cards face down has been laid out with none. */
  function isAllTurned() {
    const { game } = state;
    if (!game || !variants[game.variant].face_down) return false;
    return Object.entries(game.piles).every(
      ([name, cards]) => name === "s" || cards.every(Boolean),
    );
  }

  const choices = [
    fileButton(text("layout.file"), read),
    button("button primary", text("layout.play"), play),
  ];
  const element = dialogElement(
    "layout",
    text("menu.layout"),
    scrolling(make("small", "", text("layout.note")), select, area),
    make("div", "foot", complaint, progress.element, make("div", "choices", ...choices)),
  );
  return { element, draw: progress.draw };
}
