/** Bringing a layout: pasted, or from a file. */

import { make, withAttributes } from "../dom.js";
import { ApiError } from "../game/api.js";
import { openingOf } from "../game/links.js";
import { button, fileButton, scrolling, variantSelect } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { errorWords } from "../ui/errors.js";
import { text } from "../ui/messages.js";

/** @import {Context} from "../game/types.js" */

// One more than the server takes, so that it is the one to refuse.
const MOST_SENT = 64_001;

// As in core/layout_links.py.
const QUERY = /\?(?:[\w%=&#.:+-]|\(\w{2,3}\))+/g;
const DRAFT = "layout-draft";

/**
 * Kept, so that neither closing the dialog nor a reload loses a hundred typed cards.
 * @type {{text: string, variant?: string}}
 */
let draft = { text: "" };
try {
  draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? "null") ?? draft;
} catch {
  // A browser may forbid storage.
}

/** @param {typeof draft} changed */
function keep(changed) {
  draft = changed;
  try {
    sessionStorage.setItem(DRAFT, JSON.stringify(draft));
  } catch {
    // Then it lasts as long as the page.
  }
}

/**
 * How to open the game of a link that stands among other words.
 * @param {string} words
 */
function linkIn(words) {
  const queries = words.replaceAll("&amp;", "&").match(QUERY) ?? [];
  const query = queries.find((each) => /[?&#](deal|layout)=/.test(each)) ?? queries[0] ?? "";
  const [search, hash = ""] = query.replace(/[_.:]+$/, "").split("#");
  return openingOf({ search, hash: `#${hash}` });
}

/** @param {Context} context */
export function open({ api, session, stage, notice, variants, variant }) {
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
    Object.keys(variants),
    (draft.text && draft.variant) || variant,
    edited,
  );
  area.addEventListener("input", edited);

  function edited() {
    keep({ text: area.value, variant: select.value });
    complaint.replaceChildren();
  }

  /** @param {ApiError} error */
  function complain(error) {
    complaint.replaceChildren(...errorWords(error, stage.style.russian));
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
      area.value = (await api.upload("decode", file.slice(0, MOST_SENT))).text;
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
    let error = await (isLinkAlone ? session.open(...link) : session.open("layout", layout));
    // The server tells whether the words around a link are a layout.
    if (link && error?.code === "layout.link") error = await session.open(...link);
    if (error) return complain(error);
    // The next layout is again of the game being played.
    keep({ text: area.value });
    dialog.close();
    if (!link && isAllTurned()) notice.tell([text("layout.face_up")]);
  }

  /** Whether a game that deals cards face down has been laid out with none. */
  function isAllTurned() {
    const { game } = session;
    if (!game || !variants[game.variant].face_down) return false;
    return Object.entries(game.piles).every(
      ([name, cards]) => name === "s" || cards.every(Boolean),
    );
  }

  const choices = [
    fileButton(text("layout.file"), read),
    button("button primary", text("layout.play"), play),
  ];
  const dialog = openSheet(
    "layout",
    text("menu.layout"),
    scrolling(make("small", "", text("layout.note")), select, area),
    make("div", "foot", complaint, make("div", "choices", ...choices)),
  );
}
